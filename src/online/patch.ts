/** The difference between two views, which is some fifty times smaller than either. */

/**
 * `[value]` replaces, and `[]` removes. An object patches each of its keys; on an array, `length` also cuts it short.
 * RFC 6902 would spell out a whole path for each number that changes.
 */
export type Patch = readonly [unknown?] | { readonly [key: string]: Patch };

type Fields = Record<string, unknown>;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let changes: Record<string, Patch> | undefined =
    after.length < before.length ? { length: [after.length] } : undefined;
  for (let at = 0; at < after.length; at++) {
    const change = before[at] === after[at] ? undefined : diff(before[at], after[at]);
    if (change === undefined) continue;
    changes ??= {};
    changes[at] = change;
  }
  return changes;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let changes: Record<string, Patch> | undefined;
  let surplus = 0;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) surplus--;
    const change = old === after[key] ? undefined : diff(old, after[key]);
    if (change === undefined) continue;
    changes ??= {};
    changes[key] = change;
  }
  for (const key in before) if (before[key] !== undefined) surplus++;
  if (surplus > 0) for (const key in before) if (!(key in after)) changes = { ...changes, [key]: [] };
  return changes;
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
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (const [key, change] of Object.entries(patch as Record<string, Patch>)) {
    const value = patched(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
