/** Copies of plain data that were made so far, and whether all that was met is plain. */
interface Copying {
  readonly copies: Map<object, unknown>;
  plain: boolean;
}

function copyPart(value: unknown, copying: Copying): unknown {
  if (typeof value === 'function') copying.plain = false;
  if (typeof value !== 'object' || value === null) return value;
  const known = copying.copies.get(value);
  if (known !== undefined) return known;
  if (Array.isArray(value)) {
    const list = value.slice();
    copying.copies.set(value, list);
    for (let at = 0; at < list.length; at++) if (typeof list[at] !== 'number') list[at] = copyPart(list[at], copying);
    return list;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) copying.plain = false;
  const record: Record<string, unknown> = { ...value };
  copying.copies.set(value, record);
  for (const key in record) if (typeof record[key] !== 'number') record[key] = copyPart(record[key], copying);
  return record;
}

/** As `structuredClone`, but several times quicker for plain objects and lists. A part that is held twice is copied once. */
export function deepCopy(value: unknown): unknown {
  const copying = { copies: new Map(), plain: true };
  const copy = copyPart(value, copying);
  return copying.plain ? copy : structuredClone(value);
}
