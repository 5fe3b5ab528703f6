import { type Game, modeOf } from '../core/game.ts';
import { counted } from '../core/words.ts';
import type { Change, Tuning } from '../lab/tune/types.ts';
import { points, reach, signed } from '../report/figures.ts';
import { seedLine } from './output.ts';
import { table } from './table.ts';

function cellsOf({ name, column, ability, from, to }: Change): string[] {
  return [name, ability === undefined ? column : `ability ${ability}`, String(from), String(to)];
}

function withdrawals({ withdrawn }: Tuning): string[] {
  if (withdrawn.length === 0) return [];
  return [
    '',
    'These cards were left alone, as even such drastic changes did not make them fair. Try changing what they do.',
    ...table([['Card', 'Number', 'Stays', 'Tried'], ...withdrawn.map(cellsOf)], (column) => column > 1),
    '',
  ];
}

function changeList({ changes, verified }: Tuning): string[] {
  if (changes.length === 0) return ['Nothing was changed.'];
  const impacts = new Map(verified.cards.map(({ id, impact }) => [id, impact]));
  const rows = changes.map((change) => [...cellsOf(change), signed(impacts.get(change.id) ?? 0)]);
  const cards = new Set(changes.map(({ id }) => id)).size;
  return [
    ...table([['Card', 'Number', 'From', 'To', 'Impact now'], ...rows], (column) => column > 1),
    '',
    `${counted(changes.length, 'change')} to ${counted(cards, 'card')}.`,
  ];
}

function screening({ screened, verified }: Tuning): string[] {
  if (screened === undefined) return [];
  const found = screened === verified ? 'None was' : `Only ${counted(verified.cards.length, 'card was', 'cards were')}`;
  return [
    `This game is slow to play, so its ${counted(screened.cards.length, 'card')} were first measured roughly, to within ${reach(screened.precision)}.`,
    `${found} surely beyond the margin of ${points(screened.margin)}.`,
    'Milder faults may remain. To look closer, name some cards with --cards, or give a larger --games.',
    '',
  ];
}

function verification({ screened, verified, outside, borderline }: Tuning): string[] {
  if (screened === verified) return [];
  const notes = new Map([
    ...outside.map(({ id, locked }) => [id, locked ? 'still outside; locked' : 'still outside'] as const),
    ...borderline.map((id) => [id, 'on the edge; too close to call'] as const),
  ]);
  const rows = verified.cards.flatMap(({ id, name, impact }) => {
    const note = notes.get(id);
    return note === undefined ? [] : [[`  ${name}`, signed(impact), note]];
  });
  const finding = `${screened === undefined ? 'every card' : 'each of those cards'} measures within the margin of ${points(verified.margin)}`;
  return [
    `On ${counted(verified.games, 'fresh match', 'fresh matches')} (to within ${reach(verified.precision)}), ${finding}${rows.length > 0 ? ', except:' : '.'}`,
    ...table(rows, (column) => column === 1),
  ];
}

/** What is printed, and kept beside the tuned sheets. */
export function tuneText(game: Game, result: Tuning): string[] {
  const { mode, bot } = result.verified;
  return [
    `${game.title}, ${modeOf(game, mode).name}, tuned for ${bot} bots`,
    '',
    ...screening(result),
    ...changeList(result),
    ...withdrawals(result),
    ...verification(result),
    ...(result.capped ? ['The search ran out of matches. Give a larger --games to let it go on.'] : []),
    seedLine(result.seed),
  ];
}
