/** The card generator: it combines abilities at random, scores the result, and gives it a fitting cost or tries again. */

import { type Card, idFromName } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { makeRng, pick, type Rng } from '../../core/rng.ts';
import type { GameSource } from '../../core/source.ts';
import { fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import type { Cells } from '../../rulesets/armada/fleet/types.ts';
import { checkSource, compileGame } from '../../sheets/compile.ts';
import { seedOf, wholeNumber } from '../limits.ts';
import { type Draft, Drafter, kindOf, type Model, modelsOf, PRICES } from './drafts.ts';
import { Namer } from './names.ts';
import { checkPower, HIGHEST_POWER, type NewRows, Sheets } from './rows.ts';

export interface GenerateOptions {
  /** From 1 to 10. */
  readonly power?: number;
  /** Default: a new one, given in the result. */
  readonly seed?: string | number;
  readonly mode?: string;
}

export interface CardOptions extends GenerateOptions {
  /** Default 10. */
  readonly count?: number;
}

export interface Generated {
  readonly seed: string;
  /** The new cards, as they are in the game that has them. */
  readonly cards: readonly Card[];
  /** What to add to the sheets. */
  readonly sheets: readonly NewRows[];
  /** The sheets with all that added, for `saveGame` or `checkSource`. */
  readonly source: GameSource;
}

interface Tried extends Draft {
  readonly card: Card;
  /** In Armada: the cost that its score asks for. */
  readonly idealCost: number | undefined;
}

const MOST_CARDS = 200;
const MOST_ROUNDS = 6;
const DRAFTS_A_CARD = 6;
const LEAST_DRAFTS = 60;

/** Compiles drafts as cards of the game, and keeps those about which it has nothing to say. */
function tryOut(sheets: Sheets, drafts: readonly Draft[]): Tried[] {
  const namer = new Namer(sheets.game.cards.flatMap(({ id, name }) => [id, name]));
  const names = drafts.map((_, at) => namer.claim(`draft ${at}`));
  const source = sheets.with([
    sheets.layOut(
      'cards',
      drafts.map(({ cells }, at) => ({ ...cells, name: names[at] })),
    ),
  ]);
  const { game, problems } = checkSource(source);
  const first = (source.sheets.find(({ name }) => name === 'cards')?.rows.length ?? 0) - drafts.length + 1;
  const faulty = new Set(problems.filter(({ sheet }) => sheet === 'cards').map(({ row }) => row));
  const sound = drafts.filter((_, at) => !faulty.has(first + at));
  if (game === undefined) return sound.length < drafts.length ? tryOut(sheets, sound) : [];
  return drafts.flatMap((draft, at) => {
    const card = game.cards[sheets.cards.length + at];
    const idealCost = fleetIn(game)?.blueprints.get(card.id)?.price.idealCost;
    return faulty.has(first + at) ? [] : [{ ...draft, card, idealCost }];
  });
}

/** The price of the card that stands as high among its peers by price as this one does by score. */
function priceAmong(peers: readonly Model[], { score }: Card, column: string): number {
  const prices = peers.map(({ card }) => card.stats[column]).sort((a, b) => a - b);
  return prices[Math.min(peers.length - 1, peers.filter(({ card }) => card.score < score).length)];
}

function priced(sheets: Sheets, drafter: Drafter, drafts: readonly Draft[]): Tried[] {
  const scored = tryOut(sheets, drafts);
  const column = PRICES.find((price) => sheets.has('cards', price) && sheets.game.stats.some(({ id }) => id === price));
  // In Card Fantasy, a column called "cost" is a stat like any other.
  if (column === undefined || sheets.game.ruleset === 'fantasy') return scored;
  const fitted = scored.map(({ model, cells, card, idealCost }) => {
    const price = idealCost ?? priceAmong(drafter.kinds.get(kindOf(model)) ?? [], card, column);
    return { model, cells: { ...cells, [column]: String(price) } };
  });
  return tryOut(sheets, fitted).filter(
    ({ card, idealCost }) => idealCost === undefined || (idealCost > 0 && idealCost === card.stats.cost),
  );
}

/** The scores of that tenth of the game's own cards; without a power, of them all. */
function bandOf(models: readonly Model[], power: number | undefined): readonly [number, number] {
  const scores = models.map(({ strength }) => strength).sort((a, b) => a - b);
  const at = (tenths: number): number => scores[Math.round(((scores.length - 1) * tenths) / HIGHEST_POWER)];
  return power === undefined ? [at(0), at(HIGHEST_POWER)] : [at(checkPower(power) - 1), at(power)];
}

/** Two cards with the same numbers and rules are one card, whatever their prices. */
const essenceOf = ({ stats, text }: Card): string =>
  JSON.stringify([Object.entries(stats).filter(([stat]) => !PRICES.includes(stat)), text]);

function named(sheets: Sheets, { model, cells }: Draft, namer: Namer, rng: Rng): Cells {
  const name = namer.after(model.card.title, rng);
  return { ...cells, name, id: sheets.has('cards', 'id') ? idFromName(name) : '' };
}

/** New rows for `cards`, made from the cards of `pool`. There may be fewer than asked, if those allow no more. */
export function inventCards(
  sheets: Sheets,
  pool: readonly number[],
  count: number,
  power: number | undefined,
  rng: Rng,
): Cells[] {
  const models = modelsOf(sheets, pool);
  if (models.length === 0) return [];
  const drafter = new Drafter(models);
  const [low, high] = bandOf(models, power);
  const miss = (card: Card): number => Math.max(0, low - sheets.strength(card), sheets.strength(card) - high);
  const fitting = models
    .toSorted((a, b) => miss(a.card) - miss(b.card))
    .slice(0, power === undefined ? undefined : Math.ceil(models.length / 4));
  const seen = new Set(sheets.game.cards.map(essenceOf));
  const found: Tried[] = [];
  for (let round = 0; round < MOST_ROUNDS && found.filter(({ card }) => miss(card) === 0).length < count; round++) {
    const drafts = Array.from({ length: Math.max(LEAST_DRAFTS, DRAFTS_A_CARD * count) }, () =>
      drafter.draft(pick(rng, fitting), rng),
    );
    found.push(...priced(sheets, drafter, drafts).filter(({ card }) => seen.size < seen.add(essenceOf(card)).size));
  }
  const namer = new Namer(sheets.game.cards.flatMap(({ id, name, title }) => [id, name, title]));
  const best = found.sort((a, b) => miss(a.card) - miss(b.card)).slice(0, count);
  return best.map((draft) => named(sheets, draft, namer, rng));
}

/** What a generator gives, from the rows that it adds to each sheet. */
export function generated(sheets: Sheets, seed: string, added: Readonly<Record<string, readonly Cells[]>>): Generated {
  const laidOut = Object.entries(added).flatMap(([sheet, rows]) =>
    rows.length === 0 ? [] : [sheets.layOut(sheet, rows)],
  );
  const source = sheets.with(laidOut);
  const first = sheets.cards.length;
  return {
    seed,
    cards: compileGame(source).cards.slice(first, first + (added.cards?.length ?? 0)),
    sheets: laidOut,
    source,
  };
}

/** New cards for any game. A `power` aims at that tenth of the scores of the game's own cards, 10 being the highest. */
export function generateCards(game: Game, options: CardOptions = {}): Generated {
  const count = wholeNumber('cards', options.count ?? 10, MOST_CARDS);
  const seed = seedOf(options.seed);
  const sheets = Sheets.of(game);
  const cards = inventCards(sheets, modeOf(game, options.mode).ruleset.pool, count, options.power, makeRng(seed));
  if (cards.length === 0)
    throw new InputError(
      'New cards are made from parts of the old ones, and these allow nothing new. Add a few more cards first.',
    );
  return generated(sheets, seed, { cards });
}
