/** The deck generator. What a deck is depends on the game: see docs/generate.md. */

import { idFromName } from '../../core/cards.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { makeRng, pick, type Rng, shuffle } from '../../core/rng.ts';
import type { CardIndex, Ruleset } from '../../core/ruleset.ts';
import { groupBy, tally } from '../../core/tally.ts';
import { type Fleet, fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import type { Cells } from '../../rulesets/armada/fleet/types.ts';
import { costOf } from '../balance/score-fit.ts';
import { seedOf } from '../limits.ts';
import { type Generated, type GenerateOptions, generated } from './cards.ts';
import { fleetDeck, shapeOf } from './fleet-deck.ts';
import { Namer } from './names.ts';
import { pickDeck } from './pick-deck.ts';
import { checkPower, HIGHEST_POWER, Sheets } from './rows.ts';

export interface GeneratedDeck extends Generated {
  readonly name: string;
  readonly power: number;
  /** Card ids, with repeats. */
  readonly deck: readonly string[];
}

interface Order {
  readonly sheets: Sheets;
  readonly ruleset: Ruleset;
  readonly power: number;
  readonly name: string;
  readonly rng: Rng;
}

interface Built {
  readonly deck: readonly string[];
  /** By sheet. */
  readonly added: Readonly<Record<string, readonly Cells[]>>;
}

const USUAL_DECK = 30;
const MOST_OF_A_CARD = 3;
const LARGEST_ARMY = 7;

const idsOf = ({ game }: Sheets, cards: readonly CardIndex[]): string[] => cards.map((card) => game.cards[card].id);

function deckRows(name: string, deck: readonly string[]): Cells[] {
  return [...tally(deck)].map(([card, copies]) => ({ deck: name, card, copies: String(copies) }));
}

/** For a game in which a person picks a few different cards, or is dealt them. No sheet holds such a deck. */
function pickedCards({ sheets, ruleset: { pool, deckSize }, power, rng }: Order): Built {
  const places = Array<readonly CardIndex[]>(deckSize || Math.ceil(Math.min(pool.length, USUAL_DECK) / 2)).fill(pool);
  return {
    deck: idsOf(
      sheets,
      pickDeck({ cards: sheets.game.cards, strength: sheets.strength, power, most: () => 1 }, places, rng),
    ),
    added: {},
  };
}

/** It has the costs of a ready-made deck, or of a random one. */
function listedDeck({ sheets, ruleset: { pool, presets = [] }, power, name, rng }: Order): Built {
  const { cards } = sheets.game;
  const copies = pool.flatMap((card) => Array<CardIndex>(Math.min(USUAL_DECK, cards[card].copies)).fill(card));
  const shape = presets.length > 0 ? pick(rng, presets).cards : shuffle(rng, copies).slice(0, USUAL_DECK);
  const byCost = groupBy(pool, (card) => costOf(cards[card]));
  const held = groupBy(shape, (card) => card);
  const most = (card: CardIndex): number => Math.max(MOST_OF_A_CARD, cards[card].copies, held.get(card)?.length ?? 0);
  const deck = idsOf(
    sheets,
    pickDeck(
      { cards, strength: sheets.strength, power, most },
      shape.map((card) => byCost.get(costOf(cards[card])) ?? []),
      rng,
    ),
  );
  return { deck, added: { decks: deckRows(name, deck) } };
}

/** An army of one mythology and neutral cards, as an encounter for the depths where those of its strength stand. */
function army({ sheets, ruleset: { pool }, power, name, rng }: Order): Built {
  const { cards } = sheets.game;
  const units = pool.filter((card) => (cards[card].stats.defense ?? 0) > 0);
  const { tribe } = cards[pick(rng, units)];
  const kin = units.filter((card) => ['', 'neutral', tribe].includes(cards[card].tribe));
  const places = Array<CardIndex[]>(Math.ceil((LARGEST_ARMY * (power + 2)) / (HIGHEST_POWER + 2))).fill(kin);
  const deck = idsOf(sheets, pickDeck({ cards, strength: sheets.strength, power, most: () => 2 }, places, rng));
  const encounters = sheets.rowsOf('encounters');
  const deepest = encounters.reduce((most, { from = '1' }) => Math.max(most, Number.parseInt(from, 10) || 1), 1);
  const from = Math.max(1, Math.round((deepest * power) / HIGHEST_POWER / 2));
  const id = sheets.has('encounters', 'id') ? idFromName(name) : '';
  const row = {
    id,
    name,
    kind: 'fight',
    from: String(from),
    to: String(Math.min(deepest, from + 1)),
    board: deck.join(' | '),
  };
  return { deck, added: { encounters: [row] } };
}

function fleetRows(fleet: Fleet, { power, name, rng }: Order): Built {
  const { cards, flagship } = shapeOf(fleet, rng);
  const { deck, upgraded } = fleetDeck(fleet, cards, power, rng);
  const decks = deckRows(name, flagship === undefined ? deck : [flagship, ...deck]);
  return { deck, added: { cards: upgraded.map(({ base: _base, ...cells }) => cells), decks } };
}

const BUILDERS: Readonly<Record<string, (order: Order) => Built>> = { skirmish: listedDeck, pantheon: army };

/** A playable deck for any game, at a `power` from 1 to 10; by default 5. */
export function generateDeck(game: Game, options: GenerateOptions = {}): GeneratedDeck {
  const power = checkPower(options.power ?? 5);
  const seed = seedOf(options.seed);
  const sheets = Sheets.of(game);
  const taken = [...sheets.rowsOf('decks'), ...sheets.rowsOf('encounters')].flatMap(({ deck, id, name }) => [
    deck,
    id,
    name,
  ]);
  const name = new Namer(taken.filter((one) => one !== undefined)).claim(
    `${new Namer([]).after('Company', makeRng(seed))} ${power}`,
  );
  const order = { sheets, ruleset: modeOf(game, options.mode).ruleset, power, name, rng: makeRng(seed) };
  const fleet = fleetIn(game);
  const { deck, added } =
    fleet === undefined ? (BUILDERS[game.ruleset] ?? pickedCards)(order) : fleetRows(fleet, order);
  return { name, power, deck, ...generated(sheets, seed, added) };
}
