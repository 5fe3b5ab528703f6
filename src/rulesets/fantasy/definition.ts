import type { Book } from '../../core/book.ts';
import { type Card, readCardBasics } from '../../core/cards.ts';
import type { Mode, RulesetDefinition } from '../../core/game.ts';
import type { Row } from '../../core/sheet.ts';
import { capitalise, counted } from '../../core/words.ts';
import type { FantasyContent } from './content.ts';
import { Duel } from './duel.ts';
import { LARGEST_DECK, LARGEST_HAND } from './duel-state.ts';
import { plainEnvironment, readEnvironments } from './environments.ts';
import { CLASSIC_STATS, FANTASY_CARD_COLUMNS, readStats } from './stats.ts';
import { readRule } from './trumps/mode.ts';

const MODES = ['classic', 'quick'] as const;
const ALL_MODES = [...MODES, 'trumps'] as const;
type ModeId = (typeof ALL_MODES)[number];

/** For each mode, the places of the rows that it uses. An empty `modes` cell means every mode. */
function placesByMode(rows: readonly Row[]): Record<ModeId, number[]> {
  const places: Record<ModeId, number[]> = { classic: [], quick: [], trumps: [] };
  for (const [at, row] of rows.entries()) {
    const cell = row.cell('modes');
    for (const mode of new Set(cell.text === '' ? ALL_MODES : cell.words(ALL_MODES))) places[mode].push(at);
  }
  return places;
}

function compile(book: Book): FantasyContent | undefined {
  const sheet = book.sheet('cards', [...FANTASY_CARD_COLUMNS, ...CLASSIC_STATS]);
  const { stats, values } = readStats(book, sheet);
  const cards = readCardBasics(sheet).map(
    (basics, at): Card => ({
      ...basics,
      stats: Object.fromEntries(stats.map(({ id }, stat) => [id, values[at][stat]])),
      keywords: [],
      abilities: [],
      text: '',
      score: Math.max(...values[at]),
    }),
  );
  const listed = readEnvironments(book, stats);
  const environments = listed.map(({ environment }) => environment);
  const cardsOf = placesByMode(sheet.rows);
  const environmentsOf = placesByMode(listed.map(({ row }) => row));
  const poolOf = (mode: ModeId): number[] => cardsOf[mode].filter((card) => cards[card].copies > 0);

  const rule = readRule(book, { stats, cards }, { pool: poolOf('trumps'), environments: [...environmentsOf.trumps] });
  const largestPool = Math.max(...MODES.map((mode) => poolOf(mode).length));
  const deckSetting = book.setting('deck size');
  const deckSize = deckSetting.number(Math.max(1, Math.min(6, largestPool)), { min: 1, max: LARGEST_DECK });
  const handSize = book
    .setting('hand size')
    .number(Math.ceil(Math.min(6, deckSize) / 2), { min: 1, max: Math.min(deckSize, LARGEST_HAND) });
  const rounds = {
    classic: book.setting('rounds').number(13, { min: 1, max: 1000 }),
    quick: book.setting('quick rounds').number(7, { min: 1, max: 1000 }),
  };
  const duelsOnly = rule.modes.length === 0;
  if (duelsOnly && largestPool === 0) sheet.report('error', 'there are no cards to deal. Add a row for each card.');
  else if (duelsOnly && largestPool < deckSize) {
    deckSetting.error(`a deck is ${counted(deckSize, 'different card')}, but no mode has more than ${largestPool}.`);
  }
  if (book.failed) return undefined;

  const offered = MODES.filter((mode) => rule.duels && poolOf(mode).length >= deckSize);
  const bare = offered.filter((mode) => environmentsOf[mode].length === 0);
  for (const mode of bare) environmentsOf[mode].push(listed.length);
  if (bare.length > 0) environments.push(plainEnvironment(stats));

  const facts = { stats, cards, environments };
  const summaries = {
    classic: `${counted(rounds.classic, 'round')} in one environment. The higher number scores.`,
    quick: `Up to ${counted(rounds.quick, 'round')}, and over as soon as the winner is certain.`,
  };
  const modes = offered.map((id): Mode => {
    const terms = { pool: poolOf(id), environments: environmentsOf[id], deckSize, handSize, rounds: rounds[id] };
    const ruleset = new Duel(facts, { ...terms, endsEarly: id === 'quick' });
    return { id, name: capitalise(id), summary: summaries[id], ruleset };
  });
  return { ...facts, abilities: [], modes: [...rule.modes, ...modes] };
}

export const fantasy: RulesetDefinition = { id: 'fantasy', sheets: ['environments'], compile };
