import { below, pick, type Rng, shuffle } from '../../../core/rng.ts';
import { type Content, standsAt } from '../content.ts';
import type { Route, Stop } from '../state.ts';
import { isBossDepth, type PantheonTerms } from '../terms.ts';
import type { EncounterKind } from '../view.ts';

/** Where a stop leads: to those across from it, and never to fewer than two, so that an elite can be passed by. */
function linksFrom(place: number, width: number, ahead: number, rng: Rng): number[] {
  let first = Math.floor((place * ahead) / width);
  let last = Math.ceil(((place + 1) * ahead) / width) - 1;
  if (first === last && ahead > 1) {
    if (last === ahead - 1 || (first > 0 && below(rng, 2) === 0)) first--;
    else last++;
  }
  const links = [];
  for (let link = first; link <= last; link++) links.push(link);
  return links;
}

/** Draws routes for one game. */
export class Surveyor {
  readonly #terms: PantheonTerms;
  /** By row and kind: the encounters that may stand there. */
  readonly #fitting: Record<EncounterKind, number[]>[];

  constructor({ terms, encounters }: Content) {
    this.#terms = terms;
    this.#fitting = Array.from({ length: terms.fights }, (_, row) => {
      const fitting: Record<EncounterKind, number[]> = { fight: [], elite: [], boss: [] };
      for (const [at, encounter] of encounters.entries())
        if (standsAt(encounter, row + 1)) fitting[encounter.kind].push(at);
      return fitting;
    });
  }

  #row(row: number, used: Set<number>, rng: Rng): number[] {
    const { routeWidth, eliteChance } = this.#terms;
    const { fight, elite, boss } = this.#fitting[row];
    const chosen: number[] = [];
    const add = (fitting: readonly number[]): void => {
      const free = fitting.filter((encounter) => !chosen.includes(encounter));
      const fresh = free.filter((encounter) => !used.has(encounter));
      if (free.length > 0) chosen.push(pick(rng, fresh.length > 0 ? fresh : free));
    };
    if (isBossDepth(this.#terms, row + 1)) add(boss);
    else {
      const width = row === 0 || routeWidth === 1 ? 1 : 2 + below(rng, routeWidth - 1);
      if (width > 1 && below(rng, 100) < eliteChance) add(elite);
      for (let left = width - chosen.length; left > 0; left--) add(fight);
    }
    for (const encounter of chosen) used.add(encounter);
    return shuffle(rng, chosen);
  }

  /** The first row has one stop, so a run opens in the shop. */
  draw(rng: Rng): Route {
    const used = new Set<number>();
    const rows = this.#fitting.map((_, row) => this.#row(row, used, rng));
    return rows.map((row, at) =>
      row.map((encounter, place): Stop => {
        const next = at + 1 < rows.length ? linksFrom(place, row.length, rows[at + 1].length, rng) : [];
        return { encounter, next };
      }),
    );
  }
}
