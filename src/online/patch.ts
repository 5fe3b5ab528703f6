/** The difference between two views, which is a small part of either. */

/**
 * `[value]` replaces, and `[]` removes. Anything longer is keys, each followed by the patch of its value; on an array,
 * `length` cuts it short, and a number in place of a patch is where that item was before. RFC 6902 would spell out a
 * whole path for each number that changes.
 */
export type Patch = readonly unknown[];

type Fields = Record<string, unknown>;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A list is sent whole if most of it would be replaced. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let changes: unknown[] | undefined = after.length < before.length ? ['length', [after.length]] : undefined;
  let replaced = 0;
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    const was = isNested(after[at]) ? before.indexOf(after[at]) : -1;
    const change = was < 0 ? diff(before[at], after[at]) : was;
    if (change === undefined) continue;
    if (typeof change !== 'number' && change.length === 1) replaced++;
    if (changes === undefined) changes = [at, change];
    else changes.push(at, change);
  }
  return replaced * 2 > after.length ? [after] : changes;
}

/** So is an object if all of it would be. */
function diffFields(before: Fields, after: Fields): Patch | undefined {
  let changes: unknown[] | undefined;
  let [surplus, kept] = [0, 0];
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) surplus--;
    const change = old === after[key] ? undefined : diff(old, after[key]);
    if (change?.length !== 1) kept++;
    if (change === undefined) continue;
    if (changes === undefined) changes = [key, change];
    else changes.push(key, change);
  }
  for (const key in before) if (before[key] !== undefined) surplus++;
  if (surplus > 0) for (const key in before) if (!(key in after)) changes = [...(changes ?? []), key, []];
  return changes !== undefined && kept === 0 ? [after] : changes;
}

/** Undefined if the two are the same JSON. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isNested(before) || !isNested(after)) return [after];
  if (Array.isArray(after)) return Array.isArray(before) ? diffLists(before, after) : [after];
  return Array.isArray(before) ? [after] : diffFields(before, after);
}

/** Leaves `before` as it is, and shares with it whatever has not changed. */
export function patched(before: unknown, patch: Patch | null | undefined): unknown {
  if (!patch) return before;
  if (patch.length < 2) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (let at = 0; at < patch.length; at += 2) {
    const key = patch[at] as string;
    const change = patch[at + 1] as Patch | number;
    const value = typeof change === 'number' ? (before as unknown[])[change] : patched(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
