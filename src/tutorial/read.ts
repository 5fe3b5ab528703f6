/** Reads the text of a `tutorial.json`. */
import * as z from 'zod/mini';
import { quote, unknown } from '../core/words.ts';
import { parseJson } from '../sheets/json.ts';
import { FileError } from '../sheets/limits.ts';
import type { Step, Tutorial } from './tutorial.ts';

const FORMAT = 1;

function words(longest: number): z.ZodMiniType<string> {
  const error = `Give some words in quotes, up to ${longest} letters.`;
  return z.string({ error }).check(z.trim(), z.minLength(1, { error }), z.maxLength(longest, { error }));
}

function list<Item>(item: z.ZodMiniType<Item>, noun: string, most: number): z.ZodMiniType<Item[]> {
  const error = `Give a list of 1 to ${most} ${noun}, between [ and ].`;
  return z.array(item, { error }).check(z.minLength(1, { error }), z.maxLength(most, { error }));
}

function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknown('field', key, Object.keys(shape))).join(' ')
        : 'Write its fields between { and }.',
  });
}

function table<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Record<string, Value>> {
  return z._default(z.record(z.string(), value, { error: 'Write each name and its value between { and }.' }), {});
}

const ONE_OR_MORE = z.pipe(
  z.transform((given: unknown): unknown => [given].flat()),
  list(words(200), 'texts', 50),
);
const LABELS = z._default(ONE_OR_MORE, []);
const CELL = z.pipe(
  z.union([z.string(), z.number()], { error: 'Give a number, or words in quotes.' }),
  z.transform(String),
);
const DECK = z.union([words(100), z.array(z.string())], { error: "Give a deck's name, or a list of card ids." });
const ID_ADVICE = { error: 'Give up to 40 small letters, digits and hyphens, in quotes.' };

const STEP: z.ZodMiniType<Step> = fields({
  say: words(200),
  holding: z.optional(words(200)),
  show: z.optional(words(40)),
  play: LABELS,
  opponent: LABELS,
  expect: LABELS,
});

const TUTORIAL: z.ZodMiniType<Tutorial> = fields({
  id: z.string(ID_ADVICE).check(z.regex(/^[a-z0-9-]{1,40}$/, ID_ADVICE)),
  title: words(60),
  summary: words(200),
  mode: z.optional(words(40)),
  seed: words(100),
  decks: z._default(list(DECK, 'decks', 2), []),
  settings: table(CELL),
  sheets: table(list(list(CELL, 'cells', 300), 'rows', 1000)),
  steps: list(STEP, 'steps', 60),
  finish: words(400),
});

const FILE = fields({ format: z.literal(FORMAT), tutorials: list(TUTORIAL, 'tutorials', 10) });

/** `tutorials[0].steps[2].say` is `tutorial 1, step 3, say`. */
function placeOf(path: readonly PropertyKey[]): string {
  const parts = path.map((part) => (typeof part === 'number' ? part + 1 : String(part)));
  return parts.join(', ').replace(/\b(tutorial|step|deck)s, (\d)/g, '$1 $2');
}

/** Gives none if it has any complaint. Throws a `FileError` if the text is not JSON of this format. */
export function readTutorials(
  json: string,
  parts: readonly string[],
  complain: (place: string, message: string) => void,
): Tutorial[] {
  const whole = parseJson(json);
  if (Object(whole).format !== FORMAT) {
    throw new FileError(`only "format": ${FORMAT} can be read. Correct it, or update Cardwright.`);
  }
  const { data, error } = FILE.safeParse(whole, { reportInput: true });
  const faults = (error?.issues ?? []).map(({ code, path, input, message }) => {
    const fault = input === undefined ? 'this is missing. ' : 'this cannot be used. ';
    return [placeOf(path), code === 'unrecognized_keys' ? message : fault + message];
  });
  const tutorials = data?.tutorials ?? [];
  for (const [at, { id, steps }] of tutorials.entries()) {
    if (tutorials.findIndex((other) => other.id === id) < at) {
      faults.push([`tutorial ${at + 1}, id`, `${quote(id)} is used twice. Change one.`]);
    }
    for (const [step, { show }] of steps.entries()) {
      if (show === undefined || parts.includes(show)) continue;
      faults.push([`tutorial ${at + 1}, step ${step + 1}, show`, unknown('part', show, parts)]);
    }
  }
  for (const [place, message] of faults) complain(place, message);
  return faults.length === 0 ? tutorials : [];
}
