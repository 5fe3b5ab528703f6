import { compileCatalogue, describeAbilities, publishCard } from '../../abilities/catalogue.ts';
import { readCardBasics } from '../../core/cards.ts';
import type { Mode, RulesetDefinition } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Row } from '../../core/reading/sheet.ts';
import { capitalise, counted } from '../../core/words.ts';
import { FANTASY_WORDS, fantasyDialect } from './adventure/dialect.ts';
import { checkChangeable, isChangeable, refuseAbilities } from './adventure/limits.ts';
import type { FantasyContent } from './content.ts';
import { Duel } from './duel/duel.ts';
import { LARGEST_DECK, LARGEST_HAND } from './duel/state.ts';
import { plainEnvironment, readEnvironments } from './reading/environments.ts';
import { CLASSIC_STATS, FANTASY_CARD_COLUMNS, readStats } from './reading/stats.ts';
import { readRule } from './trumps/mode.ts';

const MODES = ['classic', 'quick', 'adventure'] as const;
const ALL_MODES = [...MODES, 'trumps'] as const;
type ModeId = (typeof ALL_MODES)[number];

/** For each mode, the places of the rows that it uses. An empty `modes` cell means every mode. */
function placesByMode(rows: readonly Row[]): Record<ModeId, number[]> {
  const places: Record<ModeId, number[]> = { classic: [], quick: [], adventure: [], trumps: [] };
  for (const [at, row] of rows.entries()) {
    const cell = row.cell('modes');
    for (const mode of new Set(cell.text === '' ? ALL_MODES : cell.words(ALL_MODES))) places[mode].push(at);
  }
  return places;
}

function compile(book: Book): FantasyContent | undefined {
  const sheet = book.sheet('cards', [...FANTASY_CARD_COLUMNS, ...CLASSIC_STATS]);
  const { stats, values } = readStats(book, sheet);
  const listed = readEnvironments(book, stats);
  const environments = listed.map(({ environment }) => environment);
  const printed = readCardBasics(sheet).map((basics, at) => ({
    ...basics,
    type: 'monster' as const,
    numbers: values[at],
  }));
  const catalogue = compileCatalogue(book, fantasyDialect(stats, environments), printed, sheet.rows);
  const cards = catalogue.cards.map((card) => {
    const numbers = Object.fromEntries(stats.map(({ id }, stat) => [id, card.numbers[stat]]));
    return publishCard(card, numbers, Math.max(...card.numbers) + card.arrivalWorth + card.standingWorth);
  });
  const cardsOf = placesByMode(sheet.rows);
  const environmentsOf = placesByMode(listed.map(({ row }) => row));
  const poolOf = (mode: ModeId): number[] => cardsOf[mode].filter((card) => cards[card].copies > 0);

  const rule = readRule(book, { stats, cards }, { pool: poolOf('trumps'), environments: [...environmentsOf.trumps] });
  const largestPool = Math.max(...MODES.map((mode) => poolOf(mode).length));
  const deckSetting = book.setting('deck size');
  const deckSize = deckSetting.number(Math.max(1, Math.min(6, largestPool)), { min: 1, max: LARGEST_DECK });
  const handSize = book.count('hand size', Math.ceil(Math.min(6, deckSize) / 2), 1, Math.min(deckSize, LARGEST_HAND));
  const rounds = {
    classic: book.count('rounds', 13, 1, 1000),
    quick: book.count('quick rounds', 7, 1, 1000),
    adventure: book.count('adventure rounds', 15, 1, 1000),
  };
  const environmentLasts = book.count('environment lasts', 3, 1, 1000);
  const hasAbilities = (mode: ModeId): boolean => poolOf(mode).some((card) => cards[card].abilities.length > 0);
  checkChangeable(sheet, stats, values, MODES.filter(hasAbilities).flatMap(poolOf));
  if (rule.modes.length > 0) refuseAbilities(sheet, poolOf('trumps'));
  const duelsOnly = rule.modes.length === 0;
  if (duelsOnly && largestPool === 0) sheet.report('error', 'there are no cards to deal. Add a row for each card.');
  else if (duelsOnly && largestPool < deckSize) {
    deckSetting.error(`a deck is ${counted(deckSize, 'different card')}, but no mode has more than ${largestPool}.`);
  }
  if (book.failed) return undefined;

  const offered = MODES.filter(
    (mode) =>
      rule.duels &&
      poolOf(mode).length >= deckSize &&
      (mode !== 'adventure' || poolOf(mode).every((card) => values[card].every(isChangeable))),
  );
  const bare = offered.filter((mode) => environmentsOf[mode].length === 0);
  for (const mode of bare) environmentsOf[mode].push(listed.length);
  if (bare.length > 0) environments.push(plainEnvironment(stats));

  const facts = { stats, cards, environments };
  const summaries = {
    classic: `${counted(rounds.classic, 'round')} in one environment. The higher number scores.`,
    quick: `Up to ${counted(rounds.quick, 'round')}, and over as soon as the winner is certain.`,
    adventure: `${counted(rounds.adventure, 'round')} across a changing world. Both named stats count on both cards${hasAbilities('adventure') ? ', and cards have abilities' : ''}.`,
  };
  const modes = offered.map((id): Mode => {
    const terms = { pool: poolOf(id), environments: environmentsOf[id], deckSize, handSize, rounds: rounds[id] };
    const crossed = id === 'adventure';
    // An ability that gives points could overturn any lead, so that no result is settled early.
    const endsEarly =
      id === 'quick' &&
      !poolOf(id).some((card) =>
        catalogue.cards[card].bindings.some(({ ability }) => ability.aim.players || ability.modifiers.cost > 0),
      );
    const all = {
      ...terms,
      endsEarly,
      crossed,
      environmentLasts: crossed && environmentsOf[id].length > 1 ? environmentLasts : rounds[id],
    };
    const ruleset = new Duel(facts, all, crossed || hasAbilities(id) ? catalogue : undefined);
    return { id, name: capitalise(id), summary: summaries[id], ruleset };
  });
  const tableCards = listed.map(({ environment: { id, name, text, art } }, at) => {
    const usedIn = ALL_MODES.filter((mode) => environmentsOf[mode].includes(at));
    return { id, kind: 'environment', name, text: text || 'No stat is changed', art, modes: usedIn };
  });
  const abilities = describeAbilities(catalogue);
  return { ...facts, cards: rule.cards, abilities, modes: [...rule.modes, ...modes], tableCards };
}

export const fantasy: RulesetDefinition = {
  id: 'fantasy',
  sheets: ['abilities', 'environments'],
  words: FANTASY_WORDS,
  compile,
};
