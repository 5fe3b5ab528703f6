/** Making a game from sheets that are already in hand. */
import {
  FUNCTION,
  GAME,
  type Kind,
  kind,
  listOf,
  made,
  object,
  optional,
  options,
  recordOf,
  requireArguments,
  TEXT,
} from '../core/arguments.ts';
import type { Game, RulesetDefinition } from '../core/game.ts';
import * as games from '../core/game.ts';
import * as setups from '../core/setup.ts';
import type { GameSource, Problem } from '../core/source.ts';
import { SETUP } from '../match/arguments.ts';
import * as compiler from '../sheets/compile.ts';
import { type GameFile, readSource } from '../sheets/read.ts';
import * as writer from '../sheets/write.ts';
import { checked, DEFINITION, SEED, SOURCE } from './checked.ts';

/** CSV text, or the bytes of a CSV file or a workbook. */
type Contents = string | Uint8Array | ArrayBuffer;

/** A browser's `File`. */
interface NamedBlob {
  readonly name: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export interface OwnRules {
  /** For a game that names a ruleset of your own. */
  readonly ruleset?: RulesetDefinition;
}

export interface ReadOptions extends OwnRules {
  /** Called once, if a game that loads has warnings. */
  readonly onWarnings?: (warnings: readonly Problem[]) => void;
}

export const OWN_RULES = options<OwnRules>({ ruleset: DEFINITION });

const CONTENTS = kind(
  "a sheet's text or bytes",
  (contents) => typeof contents === 'string' || contents instanceof Uint8Array || contents instanceof ArrayBuffer,
);
const isList = (files: object): files is Iterable<NamedBlob> => Symbol.iterator in files;
const FILES: Kind = (files, name) => {
  if (
    typeof files !== 'object' ||
    files === null ||
    files instanceof Promise ||
    files instanceof Map ||
    ArrayBuffer.isView(files) ||
    files instanceof Blob ||
    files instanceof ArrayBuffer
  )
    return kind('{ "cards.csv": text or bytes, … } or a list of files', () => false)(files, name);
  return isList(files)
    ? listOf(made('a File', 'name', 'arrayBuffer'))([...files], name)
    : recordOf(CONTENTS)(files, name);
};

function fileOf([path, contents]: [string, Contents]): GameFile {
  const name = path.replace(/^.*[/\\]/, '');
  // The byte order mark leaves no doubt of the encoding.
  const bytes =
    typeof contents === 'string'
      ? new TextEncoder().encode(contents.replace(/^\ufeff?/, '\ufeff'))
      : new Uint8Array(contents);
  return { name: name.includes('.') ? name : `${name}.csv`, read: async () => bytes };
}

/** Makes a game from its sheets by file name, or from a browser's files. Rejects with an `InputError` that lists every error. */
export async function readGame(
  files: Readonly<Record<string, Contents>> | Iterable<NamedBlob>,
  given: ReadOptions = {},
): Promise<Game> {
  const shape = options<ReadOptions>({ ruleset: DEFINITION, onWarnings: FUNCTION });
  requireArguments('readGame', { files: FILES, options: shape }, [files, given]);
  const read = await readSource(
    isList(files)
      ? Array.from(files, (file) => ({ name: file.name, read: async () => new Uint8Array(await file.arrayBuffer()) }))
      : Object.entries(files).map(fileOf),
  );
  const compiled = read.source && compiler.checkSource(read.source, given.ruleset);
  const problems = [...read.problems, ...(compiled?.problems ?? [])];
  if (compiled?.game === undefined) throw compiler.errorOf(problems);
  if (problems.length > 0) given.onWarnings?.(problems);
  return compiled.game;
}

/** Compiles a game's `source`, which is JSON, and lists its problems. With any error, there is no game. */
export function checkSource(source: GameSource, given: OwnRules = {}): compiler.Checked {
  requireArguments('checkSource', { source: SOURCE, options: OWN_RULES }, [source, given]);
  return compiler.checkSource(source, given.ruleset);
}

/** A copy of a game's `source` with some cells changed. */
export const withCells = checked(
  'withCells',
  {
    source: SOURCE,
    edits: listOf(
      object<writer.CellEdit>({
        sheet: TEXT,
        row: kind('a row number from 1', (row) => Number.isInteger(row) && Number(row) >= 1),
        column: TEXT,
        value: SEED,
      }),
    ),
  },
  writer.withCells,
);

/** The mode of that id, or the game's first. */
export const modeOf = checked('modeOf', { game: GAME, id: optional(TEXT) }, games.modeOf);

/** The game with the teams, decks and loadouts that `simulate`, `balance` and `survey` are to play with. */
export const seated = checked('seated', { game: GAME, setup: SETUP }, setups.seated);
