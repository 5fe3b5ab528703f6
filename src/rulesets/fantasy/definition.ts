import { compileCatalogue, describeAbilities, publishCard } from '../../abilities/reading/catalogue.ts';
import { readCardBasics } from '../../core/cards.ts';
import type { RulesetDefinition } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Row } from '../../core/reading/sheet.ts';
import { counted } from '../../core/words.ts';
import { FANTASY_WORDS, fantasyDialect } from './adventure/dialect.ts';
import { checkChangeable, isChangeable, refuseAbilities } from './adventure/limits.ts';
import type { FantasyContent } from './content.ts';
import { DUEL_MODES, duelMode, hasAbilities, readDuelSettings } from './duel/mode.ts';
import { plainEnvironment, readEnvironments } from './reading/environments.ts';
import { CLASSIC_STATS, FANTASY_CARD_COLUMNS, readStats } from './reading/stats.ts';
import { readRule } from './trumps/mode.ts';

const ALL_MODES = [...DUEL_MODES, 'trumps'] as const;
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
  const largestPool = Math.max(...DUEL_MODES.map((mode) => poolOf(mode).length));
  const settings = readDuelSettings(book, largestPool);
  const { deckSize } = settings;
  const changing = DUEL_MODES.map(poolOf).filter((pool) => hasAbilities(catalogue, pool));
  checkChangeable(sheet, stats, values, changing.flat());
  if (rule.modes.length > 0) refuseAbilities(sheet, poolOf('trumps'));
  const duelsOnly = rule.modes.length === 0;
  if (duelsOnly && largestPool === 0) sheet.report('error', 'there are no cards to deal. Add a row for each card.');
  else if (duelsOnly && largestPool < deckSize) {
    book
      .setting('deck size')
      .error(`a deck is ${counted(deckSize, 'different card')}, but no mode has more than ${largestPool}.`);
  }
  if (book.failed) return undefined;

  const offered = DUEL_MODES.filter(
    (mode) =>
      rule.duels &&
      poolOf(mode).length >= deckSize &&
      (mode !== 'adventure' || poolOf(mode).every((card) => values[card].every(isChangeable))),
  );
  const bare = offered.filter((mode) => environmentsOf[mode].length === 0);
  for (const mode of bare) environmentsOf[mode].push(listed.length);
  if (bare.length > 0) environments.push(plainEnvironment(stats));

  const facts = { stats, cards, environments };
  const modes = offered.map((id) =>
    duelMode(id, facts, catalogue, settings, { pool: poolOf(id), environments: environmentsOf[id] }),
  );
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
