/** All that an Armada game's sheets say about the world outside the duel. */

import type { Catalogue } from '../../../abilities/ability.ts';
import { bindingsOf } from '../../../abilities/reading/catalogue.ts';
import { makeLibrary } from '../../../abilities/reading/library.ts';
import { readIds } from '../../../core/cards.ts';
import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Sheet } from '../../../core/reading/sheet.ts';
import type { CardIndex, Preset } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import type { ArmadaCard, Faction } from '../card.ts';
import { readScoreRules } from '../score/groups.ts';
import { type Price, readPriceTerms } from '../score/price.ts';
import { raterOf } from '../score/rating.ts';
import { type Scorable, Scorer } from '../score/scorer.ts';
import { type GemKind, readGems, readSteps } from './gems.ts';
import { type Module, NUMBERED_KEYWORDS, readModules, twinAmong, type Vocabulary } from './modules.ts';
import { readFact } from './rank.ts';
import { type FleetTerms, readFleetTerms } from './terms.ts';
import type { Cells } from './types.ts';

export const FLEET_SHEETS = ['groups', 'scores', 'modules', 'gems', 'medals'];

/** A card of the sheets. */
export interface Blueprint extends Scorable {
  readonly index: CardIndex;
  readonly card: ArmadaCard;
  readonly cells: Cells;
  readonly price: Price;
  /** The colours of energy that its abilities make by name. */
  readonly makes: readonly string[];
}

export interface MedalKind {
  readonly id: string;
  readonly name: string;
  readonly fact: string;
  /** How much of the fact each rank takes. */
  readonly steps: readonly number[];
}

export interface Starter {
  readonly name: string;
  /** Card ids, with repeats. */
  readonly cards: readonly string[];
  /** The id of the flagship that it has when nobody brings their own. */
  readonly flagship?: string;
}

export interface DeckLimits {
  readonly smallestDeck: number;
  readonly largestDeck: number;
  readonly mostCopies: number;
}

/** Each map is by id, in the order of its sheet. */
export interface Fleet {
  readonly terms: FleetTerms & DeckLimits;
  readonly scorer: Scorer;
  /** Each has its final score. */
  readonly cards: readonly ArmadaCard[];
  readonly blueprints: ReadonlyMap<string, Blueprint>;
  readonly factions: readonly Faction[];
  readonly starters: readonly Starter[];
  /** Those that take no number. */
  readonly keywords: readonly string[];
  readonly modules: ReadonlyMap<string, Module>;
  readonly gems: ReadonlyMap<string, GemKind>;
  /** Those that any gem's recipe takes. */
  readonly components: readonly string[];
  readonly medals: ReadonlyMap<string, MedalKind>;
}

/** The duel's part of the game, already read. */
export interface Duelling {
  readonly catalogue: Catalogue;
  /** Its rows are in the order of `cards`. */
  readonly sheet: Sheet;
  readonly cards: readonly ArmadaCard[];
  readonly factions: readonly Faction[];
  readonly starters: readonly (Preset & { readonly flagship: CardIndex })[];
  readonly limits: DeckLimits;
}

const MEDAL_RANKS = 3;

const byId = <Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

function readMedals(book: Book): MedalKind[] {
  const sheet = book.sheet('medals', ['id', 'name', 'fact', 'steps']);
  return readIds(sheet).map((id, at) => {
    const row = sheet.rows[at];
    const steps = readSteps(row.cell('steps'));
    if (row.cell('steps').text === '' || steps.length > MEDAL_RANKS)
      row.cell('steps').error('give one to three numbers, for bronze, silver and gold, such as 1 | 10 | 50.');
    return { id, name: row.cell('name').text || capitalise(id), fact: readFact(row.cell('fact')), steps };
  });
}

/** The one of middle cost. */
function typicalShip(cards: readonly ArmadaCard[]): CardIndex {
  const ships = [...cards.keys()].filter((card) => cards[card].kind === 'ship');
  return ships.sort((a, b) => cards[a].stats.cost - cards[b].stats.cost)[ships.length >> 1] ?? 0;
}

/** Gives undefined only when the book has an error. */
export function readFleet(book: Book, duel: Duelling): Fleet | undefined {
  const { catalogue, sheet, factions, limits } = duel;
  const rate = raterOf(catalogue);
  const host = typicalShip(duel.cards);
  const vocabulary: Vocabulary = {
    dialect: catalogue.dialect,
    library: makeLibrary(catalogue.cards),
    rate: (ability) => rate(host, bindingsOf([ability], host, 0))[0],
  };
  const listed = readModules(book, vocabulary);
  const gems = readGems(book, { ...vocabulary, catalogue, cards: duel.cards, modules: listed }).filter(
    ({ levels }) => levels.length > 0,
  );
  const medals = readMedals(book);
  const abilities = book.opened.get('abilities');
  const named = [
    ...NUMBERED_KEYWORDS,
    ...catalogue.dialect.keywords,
    ...catalogue.dialect.effects,
    ...listed.map(({ id }) => id),
  ];
  const rules = readScoreRules(book, [...named, ...(abilities === undefined ? [] : readIds(abilities))]);
  const [priceTerms, terms] = [readPriceTerms(book), readFleetTerms(book)];
  if (book.failed) return undefined;

  const modules = listed.filter(({ ranks }) => ranks.length > 0);
  const scored = modules.filter(({ id }) => rules.has(id));
  const scorer = new Scorer(priceTerms, rules, (ability) => twinAmong(scored, ability));
  const blueprints = duel.cards.map((card, index): Blueprint => {
    const { attack = 0, defense = 0, cost = 0 } = card.stats;
    const rated = rate(index, catalogue.cards[index].bindings);
    const scorable = { kind: card.kind, attack, defense, keywords: card.keywords, abilities: rated };
    // A token is never paid for, so its cost says nothing.
    const price = scorer.price(scorable, card.copies === 0 && card.kind !== 'flagship' ? undefined : cost);
    return {
      ...scorable,
      index,
      card: { ...card, score: price.finalScore },
      cells: sheet.rows[index].byColumn(),
      price,
      makes: catalogue.cards[index].bindings.flatMap(({ ability }) => ability.effect.makes ?? []),
    };
  });
  return {
    terms: { ...terms, ...limits },
    scorer,
    cards: blueprints.map(({ card }) => card),
    blueprints: new Map(blueprints.map((blueprint) => [blueprint.card.id, blueprint])),
    factions,
    starters: duel.starters.map(({ name, cards, flagship }) => ({
      name,
      cards: cards.map((card) => duel.cards[card].id),
      flagship: duel.cards[flagship]?.id,
    })),
    keywords: catalogue.dialect.keywords,
    modules: byId(modules),
    gems: byId(gems),
    components: [...new Set(gems.flatMap(({ levels }) => Object.keys(levels[0]?.recipe ?? {})))],
    medals: byId(medals),
  };
}

/** Undefined for a game of another ruleset. */
export function fleetIn(game: Game): Fleet | undefined {
  return (game as Game & { readonly fleet?: Fleet }).fleet;
}

/** Throws an `InputError` for a game of another ruleset. */
export function fleetOf(game: Game): Fleet {
  const fleet = fleetIn(game);
  if (fleet === undefined) throw new InputError(`${game.title} is not an Armada game: its ruleset is ${game.ruleset}.`);
  return fleet;
}

/** Whether a card can be won and put in a deck. */
export function isCollectable({ kind, copies }: ArmadaCard): boolean {
  return kind !== 'flagship' && copies > 0;
}
