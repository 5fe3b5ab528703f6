import { idFromName } from '../../core/cards.ts';
import { pick, type Rng } from '../../core/rng.ts';

const EPITHETS =
  'Amber Ancient Ashen Azure Bitter Bold Brazen Burning Cobalt Crimson Dire Distant Dread Dusk Fabled Fell Fleet Frozen Gilded Grim Hidden Hollow Iron Ivory Lone Midnight Onyx Pale Proud Radiant Restless Rogue Sable Scarlet Silent Silver Stern Swift Veiled Wild'.split(
    ' ',
  );

/** Hands out names that are new to a game. */
export class Namer {
  readonly #taken: Set<string>;

  /** `taken` is the names and ids in use. */
  constructor(taken: Iterable<string>) {
    this.#taken = new Set(Array.from(taken, idFromName));
  }

  /** The name itself, or else it with a number. */
  claim(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.#taken.has(idFromName(name)); number++) name = `${wanted} ${number}`;
    this.#taken.add(idFromName(name));
    return name;
  }

  /** An epithet, and the telling word of another name: `Ashen Golem` from `Stone Golem`, `Ashen Eye` from `Eye of Ra`. */
  after(model: string, rng: Rng): string {
    const noun =
      model
        .split(/,| of | the /i)[0]
        .match(/\p{L}[\p{L}\p{M}'’-]*/gu)
        ?.at(-1) ?? 'Card';
    const free = EPITHETS.filter((epithet) => epithet !== noun && !this.#taken.has(idFromName(`${epithet} ${noun}`)));
    return this.claim(`${pick(rng, free.length > 0 ? free : EPITHETS)} ${noun}`);
  }
}
