/** What an editor needs of a ruleset, learnt by watching it read a game. */
import { LARGEST } from '../abilities/play/unit.ts';
import type { GameContent, RulesetDefinition } from '../core/game.ts';
import { Book } from '../core/reading/book.ts';
import type { Expected } from '../core/reading/cell.ts';
import { SETTING_COLUMNS } from '../core/reading/header.ts';
import type { Sheet } from '../core/reading/sheet.ts';
import type { GameSource, SheetSource } from '../core/source.ts';
import { SHARE_ID } from './share-id.ts';

/** By name, in the ruleset's order. Undefined for one that takes text, or is read in a way of its own. */
export type Fields = ReadonlyMap<string, Expected | undefined>;

export interface Outline {
  /** By sheet: its columns. */
  readonly sheets: ReadonlyMap<string, Fields>;
  readonly settings: Fields;
}

/** A book that a ruleset compiles to the end, whatever is wrong in it. */
export class DraftBook extends Book {
  override get failed(): boolean {
    return false;
  }

  /** Fit to be shown, never played. Undefined where the faults leave the ruleset nothing to build on. */
  draft(ruleset: RulesetDefinition): GameContent | undefined {
    try {
      return ruleset.compile(this);
    } catch {
      return undefined;
    }
  }
}

type OnRead = (sheet: string, column: string, expected: Expected) => void;

function rehearse(ruleset: RulesetDefinition, sheets: readonly SheetSource[], onRead?: OnRead): Book {
  const book = new (class extends DraftBook {
    override sheet(name: string, known: readonly string[]): Sheet {
      const sheet = super.sheet(name, known);
      sheet.onRead = (cell, expected) => onRead?.(name, cell.column, expected);
      return sheet;
    }
  })({ sheets });
  for (const name of ['ruleset', 'title', 'description', SHARE_ID]) book.setting(name);
  book.draft(ruleset);
  return book;
}

/** What this game's absent settings stand for, where that is a word or a number. Some follow from its cards. */
export function settingDefaults(ruleset: RulesetDefinition, { sheets }: GameSource): Map<string, string> {
  const defaults = new Map<string, string>();
  rehearse(ruleset, sheets, (sheet, name, expected) => {
    if (sheet !== 'settings' || expected.kind === 'list' || expected.fallback === undefined) return;
    defaults.set(name, expected.fallback === LARGEST ? 'none' : String(expected.fallback));
  });
  return defaults;
}

const outlines = new WeakMap<RulesetDefinition, Outline>();

/** An empty game shows which sheets and columns are opened. A game with one row in each shows how they are read. */
export function outlineOf(ruleset: RulesetDefinition): Outline {
  const known = outlines.get(ruleset);
  if (known !== undefined) return known;
  const opened = [...rehearse(ruleset, []).opened].filter(([name]) => name !== 'settings');
  const sheets = new Map(opened.map(([name, { known }]) => [name, blankFields(known)]));
  const samples = opened.map(([name, { known }]) => ({
    name,
    file: name,
    rows: [known, known.map((_, place) => (place < 2 ? 'sample' : ''))],
  }));
  const read = new Map<string, Expected>();
  const book = rehearse(ruleset, samples, (sheet, column, expected) => {
    (sheet === 'settings' ? read : sheets.get(sheet))?.set(column, expected);
  });
  sheets.set('settings', blankFields(SETTING_COLUMNS));
  const outline = { sheets, settings: new Map(book.knownSettings.map((name) => [name, read.get(name)])) };
  outlines.set(ruleset, outline);
  return outline;
}

function blankFields(names: readonly string[]): Map<string, Expected | undefined> {
  return new Map(names.map((name) => [name, undefined]));
}
