import { type Game, modeOf } from '../core/game.ts';
import { counted } from '../core/words.ts';
import type { Balance, CardImpact, Comparison } from '../lab/balance/types.ts';
import { matchCount, points, sayFit, signed, signedRange, someOf } from '../report/figures.ts';
import { seedLine } from './output.ts';
import { table } from './table.ts';

const MOST_NAMED = 12;

const some = (names: readonly string[]): string => someOf(names, MOST_NAMED);

const named = (cards: readonly { readonly name: string }[]): string => some(cards.map(({ name }) => name));

function verdicts({ cards, margin }: Balance): string[] {
  const strong = cards.filter(({ verdict }) => verdict === 'strong');
  const weak = cards.filter(({ verdict }) => verdict === 'weak').reverse();
  const unsure = cards.filter(({ verdict, low, high }) => verdict === 'ok' && (high > margin || low < -margin));
  const fair = cards.length - strong.length - weak.length - unsure.length;
  return [
    strong.length > 0 ? `Too strong: ${named(strong)}.` : '',
    weak.length > 0 ? `Too weak: ${named(weak)}.` : '',
    unsure.length > 0 ? `Too close to call, so not accused: ${named(unsure)}.` : '',
    `Within the margin of ${points(margin)}: ${fair.toLocaleString('en-US')} of ${counted(cards.length, 'card')}.`,
  ].filter((line) => line !== '');
}

function strongerCheck({ stronger, cards }: Balance): string[] {
  if (stronger === undefined) return [];
  const { bot, games, precision } = stronger;
  if (precision === null) return [`Not checked with the stronger ${bot} bot. To check, add --stronger-games <count>.`];
  const changed = cards.filter((card) => card.stronger?.differs);
  const finding = changed.length === 0 ? 'no verdict surely changes' : `the verdict changes for ${named(changed)}`;
  return [`With the ${bot} bot (${matchCount(games)}, to within ${points(precision)}), ${finding}.`];
}

function comparison({ title, cards, added, removed, edited }: Comparison): string[] {
  const editedIds = new Set(edited.map(({ id }) => id));
  const shown = cards.filter(({ id, sure }) => sure || editedIds.has(id));
  const rows = shown.map((card) => [card.name, signed(card.before), signed(card.change), signedRange(card)]);
  const header = ['Card', 'Before', 'Change', '95% range'];
  const others = `${counted(cards.length - shown.length, 'unedited card')} did not surely move.`;
  return [
    '',
    `Against the old version (${title}):`,
    ...(added.length > 0 ? [`Added: ${some(added)}.`] : []),
    ...(removed.length > 0 ? [`Removed: ${some(removed)}.`] : []),
    ...edited.map(({ id, column, from, to }) => `Edited: ${id}, ${column}: ${from ?? 'none'} → ${to ?? 'none'}`),
    ...(rows.length > 0 ? ['', ...table([header, ...rows], (column) => column > 0), ''] : []),
    others,
  ];
}

export function balanceText(game: Game, result: Balance): string[] {
  const { cards, games, bot, seconds, precision, stronger, against } = result;
  const row = (card: CardImpact): string[] => [
    card.name,
    signed(card.impact),
    signedRange(card),
    card.verdict,
    card.stronger?.differs ? `${signed(card.stronger.impact)} with ${stronger?.bot} bots` : '',
  ];
  const played = `${matchCount(games)} in ${seconds.toFixed(1)} seconds`;
  return [
    `${game.title}, ${modeOf(game, result.mode).name}, played by ${bot} bots: ${played}`,
    '',
    ...table([['Card', 'Impact', '95% range', 'Verdict'], ...cards.map(row)], (column) => column === 1 || column === 2),
    '',
    'Impact is how many more matches in 100 you win with the card than with a random one in its place.',
    `Each is measured to within ${points(precision)}.`,
    ...(result.capped
      ? ['The run stopped at its limit of matches. To look closer, name some cards with --cards, or give --precision.']
      : []),
    ...verdicts(result),
    ...(result.scoreFit === null ? [] : [sayFit(result.scoreFit)]),
    ...strongerCheck(result),
    ...(against === undefined ? [] : comparison(against)),
    seedLine(result.seed),
  ];
}
