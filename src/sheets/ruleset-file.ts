/** The one place that runs a person's code. It is given only what was typed after `--ruleset`, never a sheet's text. */
import { readFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../core/errors.ts';
import type { RulesetDefinition } from '../core/game.ts';
import { digest } from '../core/replay.ts';
import { describeFault } from '../core/thrown.ts';
import { requireOwnName } from './compile.ts';

/** Finds `cardwright` and its sub-paths from this copy of the package. */
const LENDER = `export const resolve = (name, context, next) =>
  next(name, name.split('/')[0] === 'cardwright' ? { ...context, parentURL: ${JSON.stringify(import.meta.url)} } : context);`;

/** Lets a file import `cardwright` from a folder where it is not installed. */
function lendPackage(url: URL): void {
  try {
    createRequire(url).resolve('cardwright/package.json');
  } catch {
    register(`data:text/javascript,${encodeURIComponent(LENDER)}`);
  }
}

function readCode(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    throw new InputError(
      `There is no ruleset file at "${path}". Give the path of a JavaScript file, such as rules.mjs.`,
    );
  }
}

function loadingFault(path: string, error: unknown): string {
  if (error instanceof SyntaxError) return `${error.message}. "node ${path}" shows where.`;
  if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_UNKNOWN_FILE_EXTENSION') return describeFault(error);
  return 'this Node runs only JavaScript. Give a file that ends in .mjs, compiling any TypeScript first.';
}

/** Runs a JavaScript file, and gives the ruleset that is its default export. */
export async function loadRuleset(path: string): Promise<RulesetDefinition> {
  const file = { path: resolve(path), digest: digest(readCode(path).replaceAll('\r\n', '\n')) };
  const url = pathToFileURL(file.path);
  lendPackage(url);
  // The digest makes an edited file a new module, as it is to a thread that starts now.
  const exported = await import(/* @vite-ignore */ `${url}?${file.digest.slice(0, 8)}`).catch((error) => {
    throw new InputError(`"${path}" could not be loaded: ${loadingFault(path, error)}`);
  });
  if (typeof exported.default?.compile !== 'function') {
    const found = exported.default === undefined ? 'has no default export' : 'exports something that is not a ruleset';
    throw new InputError(`"${path}" ${found}. End it with: export default defineRuleset({ id, read });`);
  }
  requireOwnName(exported.default);
  return { ...exported.default, file };
}
