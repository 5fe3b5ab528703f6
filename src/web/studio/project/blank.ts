import { CARD_COLUMNS } from '../../../core/cards.ts';
import type { RulesetDefinition } from '../../../core/game.ts';
import type { GameSource, SheetSource } from '../../../core/source.ts';
import { checkSource } from '../../../sheets/compile.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { adopt } from './content.ts';

/** Of the columns that every ruleset's cards have, those that a first game can do without. */
const SELDOM_USED = ['id', 'title', 'set', 'locked'];
/** By ruleset: columns whose mere presence changes its cards, as a cost gives each one a gem. */
const OPTIONAL: Readonly<Record<string, readonly string[]>> = { skirmish: ['cost'] };

/** The header of a new sheet. For cards: the name, the ruleset's own columns, and then the common ones. */
export function headersFor(ruleset: RulesetDefinition | undefined, sheet: string): string[] {
  if (sheet === 'settings') return ['setting', 'value'];
  const known = [...((ruleset && outlineOf(ruleset).sheets.get(sheet)?.keys()) ?? [])];
  if (sheet !== 'cards') return known;
  const unused = [...SELDOM_USED, 'name', ...(ruleset?.words?.keywords.length ? [] : ['keywords'])];
  const common = CARD_COLUMNS.filter((column) => !unused.includes(column));
  const notOwn = [...CARD_COLUMNS, ...(OPTIONAL[ruleset?.id ?? ''] ?? [])];
  return ['name', ...known.filter((column) => !notOwn.includes(column)), ...common];
}

/** A game with its settings, and the headers of its cards, its abilities and any sheet that it cannot do without. */
export function blankGame(ruleset: RulesetDefinition, title: string): GameSource {
  const headed = (name: string, ...rows: string[][]): SheetSource => ({
    name,
    file: name,
    rows: [headersFor(ruleset, name), ...rows],
  });
  const least = [headed('cards'), headed('settings', ['ruleset', ruleset.id], ['title', title])];
  const wanted = ['abilities', ...checkSource({ sheets: least }).problems.map(({ sheet }) => sheet)];
  return adopt({
    sheets: [...least, ...ruleset.sheets.filter((name) => wanted.includes(name)).map((name) => headed(name))],
  });
}
