/**
 * Seeded random numbers: Chris Doty-Humphrey's public-domain sfc32 generator.
 * Saved replays depend on every bit of this file's output, so none of it may change.
 */

/** Any text. Equal seeds give equal streams, and neighbouring seeds give unrelated ones. */
export type Seed = string;

/** A stream's whole state: plain data, so that it can live inside a match's state. */
export interface Rng {
  a: number;
  b: number;
  c: number;
  counter: number;
}

/** MurmurHash3's finaliser: a one-to-one map in which each input bit changes half the output bits. */
const scramble = (word: number): number => {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
};

export function makeRng(seed: Seed): Rng {
  const rng: Rng = { a: 0x243f6a88, b: 0x13198a2e, c: 0x299f31d0, counter: seed.length };
  for (let at = 0; at < seed.length + 4; at++) {
    rng.a ^= scramble(at < seed.length ? seed.charCodeAt(at) : at);
    rng.counter ^= scramble(next(rng));
    next(rng);
  }
  return rng;
}

export function copyRng(from: Rng, into: Rng = { a: 0, b: 0, c: 0, counter: 0 }): Rng {
  into.a = from.a;
  into.b = from.b;
  into.c = from.c;
  into.counter = from.counter;
  return into;
}

/** Makes `into` the stream numbered `index` (below 2^32) of `root`, which is left as it was. */
export const branchRng = (root: Rng, index: number, into: Rng): Rng => {
  into.a = scramble(root.a ^ index);
  into.b = scramble(root.b ^ into.a);
  into.c = scramble(root.c ^ into.b);
  into.counter = root.counter;
  return into;
};

/** 32 random bits, as a signed integer. */
export const next = (rng: Rng): number => {
  const { b, c } = rng;
  const result = (rng.a + b + rng.counter) | 0;
  rng.counter = (rng.counter + 1) | 0;
  rng.a = b ^ (b >>> 9);
  rng.b = (c + (c << 3)) | 0;
  rng.c = (((c << 21) | (c >>> 11)) + result) | 0;
  return result;
};

/**
 * A whole number from 0 to `bound` - 1: 32 random bits as a fraction, times `bound`, rounded down. A small bound
 * multiplies the two halves of the bits apart, which gives the same number sooner than floating point does.
 */
export const below = (rng: Rng, bound: number): number => {
  const bits = next(rng);
  if (bound > 0x7fff) return ((bits >>> 0) * (bound / 0x100000000)) | 0;
  return (Math.imul(bits >>> 16, bound) + (Math.imul(bits & 0xffff, bound) >> 16)) >> 16;
};

export const pick = <Item>(rng: Rng, items: readonly Item[]): Item => items[below(rng, items.length)];

/** Shuffles in place. With `count`, only that many leading places are drawn, from all the items. */
export function shuffle<Item>(rng: Rng, items: Item[], count: number = items.length): Item[] {
  for (let place = 0; place < count; place++) {
    const from = place + below(rng, items.length - place);
    const item = items[from];
    items[from] = items[place];
    items[place] = item;
  }
  return items;
}

/** 32-bit words as one seed, in hexadecimal. */
export function seedFrom(words: Iterable<number>): Seed {
  return Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A new 128-bit seed taken from the stream. */
export function drawSeed(rng: Rng): Seed {
  return seedFrom(Array.from({ length: 4 }, () => next(rng)));
}

/** A new stream taken from this one. */
export function forkRng(rng: Rng): Rng {
  return { a: next(rng), b: next(rng), c: next(rng), counter: next(rng) };
}
