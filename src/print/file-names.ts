const LONGEST_STEM = 50;
/** Windows keeps these names for devices, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)\d)$/;

/** A name as lower-case letters, digits and hyphens, which every system takes and no shell acts on. */
export function fileStem(name: string, otherwise: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [otherwise];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('');
  return DEVICE.test(stem) ? `${stem}-${otherwise}` : stem;
}

/** Gives each name a stem that none before it has had, even on a disk that ignores case: `imp`, `imp-2`… */
export function distinctStems(names: readonly string[], otherwise: string): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return names.map((name) => {
    const plain = fileStem(name, otherwise);
    let stem = plain;
    while (taken.has(stem.toUpperCase())) {
      counts.set(plain, (counts.get(plain) ?? 1) + 1);
      stem = `${plain}-${counts.get(plain)}`;
    }
    taken.add(stem.toUpperCase());
    return stem;
  });
}
