/** Random cards, made of the numbers, keywords and abilities that a game's cards of the same kind have. */

import type { Card } from '../../core/cards.ts';
import { below, pick, type Rng } from '../../core/rng.ts';
import { groupBy } from '../../core/tally.ts';
import { fold } from '../../core/words.ts';
import type { Cells } from '../../rulesets/armada/fleet/types.ts';
import type { Sheets } from './rows.ts';

interface Run {
  readonly ids: string[];
  /** The first one's trigger and effect. A draft has no two runs of one sort. */
  readonly sort: string;
}

export interface Model {
  readonly card: Card;
  readonly cells: Cells;
  readonly strength: number;
  /** Its abilities, with those that depend on each other kept together. */
  readonly runs: readonly Run[];
}

export interface Draft {
  /** The card that it takes its kind, its family and its name from. */
  readonly model: Model;
  /** With no id or name yet. */
  readonly cells: Cells;
}

/** What a draft takes from its model as it stands. */
const INHERITED = ['type', 'tribe', 'faction', 'modes', 'rarity', 'copies'];
export const PRICES = ['cost', 'tier'];
/** How many abilities a draft has: one of these. */
const ABILITY_COUNTS = [0, 1, 1, 1, 2, 2];
/** A number comes from one of so many cards nearest in score to the model. */
const NEIGHBOURS = 12;

export const kindOf = ({ card, cells }: Model): string =>
  `${card.look?.kind ?? Object.keys(card.stats)} ${fold(cells.modes ?? '')}`;

const familyOf = ({ cells }: Model): string => fold(cells.faction ?? cells.tribe ?? '');

export function modelsOf(sheets: Sheets, pool: readonly number[]): Model[] {
  const rows = new Map(sheets.rowsOf('abilities').map((cells) => [fold(cells.id ?? ''), cells]));
  return pool.flatMap((index) => {
    const [card, cells] = [sheets.game.cards[index], sheets.cards[index]];
    const runs: Run[] = [];
    for (const id of card.abilities) {
      const { trigger, effect, position = '', modifiers = '' } = rows.get(id) ?? {};
      const follows = /\bsame\b/i.test(position) || /(^|[|;\n])\s*or\s*($|[|;\n])/i.test(modifiers);
      if (follows && runs.length > 0) runs.at(-1)?.ids.push(id);
      else runs.push({ ids: [id], sort: fold(`${trigger} ${effect}`) });
    }
    return cells === undefined ? [] : [{ card, cells, runs, strength: sheets.strength(card) }];
  });
}

/** A whole number may move by a tenth, or by 1. Any other is kept as typed. */
function nudged(text: string, rng: Rng, highest: number): string {
  const number = Number(text);
  if (!/^\d{1,9}$/.test(text) || number === 0) return text;
  const step = Math.max(1, Math.round(number / 10));
  return String(Math.max(1, Math.min(highest, number - step + below(rng, 2 * step + 1))));
}

export class Drafter {
  /** By kind, weakest first. */
  readonly kinds: ReadonlyMap<string, readonly Model[]>;
  readonly #highest = new Map<string, number>();

  constructor(models: readonly Model[]) {
    this.kinds = groupBy(
      models.toSorted((a, b) => a.strength - b.strength),
      kindOf,
    );
    for (const [stat, value] of models.flatMap(({ card }) => Object.entries(card.stats)))
      this.#highest.set(stat, Math.max(value, this.#highest.get(stat) ?? 0));
  }

  draft(model: Model, rng: Rng): Draft {
    const peers = this.kinds.get(kindOf(model)) ?? [model];
    const first = Math.max(0, Math.min(peers.indexOf(model) - NEIGHBOURS / 2, peers.length - NEIGHBOURS));
    const near = peers.slice(first, first + NEIGHBOURS);
    const cells: Record<string, string> = Object.fromEntries(
      INHERITED.map((column) => [column, model.cells[column] ?? '']),
    );
    for (const stat of Object.keys(model.card.stats)) {
      const typed = (PRICES.includes(stat) ? model : pick(rng, near)).cells[stat] ?? '0';
      cells[stat] = PRICES.includes(stat) ? typed : nudged(typed, rng, this.#highest.get(stat) ?? 0);
    }
    // An ability may speak of its own tribe or colour, so it comes from the same family, or from none.
    const kin = peers.filter((peer) => ['', familyOf(model)].includes(familyOf(peer)));
    const donors = kin.length >= NEIGHBOURS || model.cells.faction !== undefined ? kin : peers;
    const runs = donors.flatMap((peer) => peer.runs);
    const bodiless = Object.keys(model.card.stats).every((stat) => PRICES.includes(stat));
    const count = runs.length === 0 ? 0 : Math.max(pick(rng, ABILITY_COUNTS), Number(bodiless));
    const chosen = new Map(Array.from({ length: count }, () => pick(rng, runs)).map((run) => [run.sort, run.ids]));
    cells.abilities = [...chosen.values()].flat().join(' | ');
    cells.keywords = pick(rng, donors).cells.keywords ?? '';
    return { model, cells };
  }
}
