import { below, type Rng } from './rng.ts';

/** Draws a few different items from a pool, in time that does not grow with the pool. */
export class Urn {
  /** Places in the pool. A draw disturbs some, and puts them back. */
  private readonly places: Int32Array;
  private readonly items: Int32Array;

  constructor(items: readonly number[]) {
    this.items = Int32Array.from(items);
    this.places = Int32Array.from(items.keys());
  }

  /** Fills `into`, in random order. */
  draw(rng: Rng, into: Int32Array): void {
    const places = this.places;
    const count = into.length;
    for (let at = 0; at < count; at++) {
      const from = at + below(rng, places.length - at);
      into[at] = places[from];
      places[from] = places[at];
    }
    // A place is first disturbed by the draw that takes its own number, so the numbers drawn name them all.
    for (let at = 0; at < count; at++) {
      const place = into[at];
      places[place] = place;
      places[at] = at;
      into[at] = this.items[place];
    }
  }
}
