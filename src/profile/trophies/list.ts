/** Reads the text of a `trophies.json`. */
import * as z from 'zod/mini';
import { BOT_NAMES } from '../../bots/bots.ts';
import { RESULTS } from '../../core/ruleset.ts';
import { fold, quote, series, unknown } from '../../core/words.ts';
import { parseJson } from '../../sheets/json.ts';
import { FileError } from '../../sheets/limits.ts';
import { KINDS, TOTALS, type Trophy } from './trophy.ts';

const FORMAT = 1;
const MOST_TROPHIES = 500;

/** `place` names a trophy and its field. */
export type Complain = (place: string, message: string) => void;

const text = (longest: number): z.ZodMiniType<string> =>
  z.string().check(z.trim(), z.minLength(1), z.maxLength(longest));

function oneOrMore<Item>(item: z.ZodMiniType<Item>): z.ZodMiniOptional<z.ZodMiniType<Item[]>> {
  const listed = (given: unknown): unknown[] =>
    [given].flat().map((one) => (typeof one === 'string' ? fold(one) : one));
  return z.optional(z.pipe(z.transform(listed), z.array(item).check(z.minLength(1), z.maxLength(100))));
}

const NAMES = oneOrMore(text(100));
const RANGE = z
  .strictObject({ min: z.optional(z.number()), max: z.optional(z.number()) })
  .check(z.refine(({ min = -Infinity, max = Infinity }) => min <= max));

const DEED = z.strictObject({
  text: text(160),
  game: NAMES,
  mode: NAMES,
  bot: oneOrMore(z.enum(BOT_NAMES)),
  result: oneOrMore(z.enum(RESULTS)),
  margin: z.optional(RANGE),
  turns: z.optional(RANGE),
  facts: z.optional(z.record(text(100), RANGE)),
  played: NAMES,
  deck: NAMES,
  count: z._default(z.int().check(z.gte(1), z.lte(1_000_000)), 1),
  in_a_row: z.optional(z.boolean()),
  total: z.optional(z.enum(TOTALS)),
  sum: z.optional(text(100)),
  different: z.optional(z.enum(KINDS)),
  tutorial: NAMES,
});

const STAT = z.pipe(z.union([text(80), z.number()]), z.transform(String));
const TROPHY = z.strictObject({
  name: text(60),
  number: z.int(),
  desc: text(600),
  stats: z._default(z.record(text(30), STAT).check(z.refine((stats) => Object.keys(stats).length <= 8)), {}),
  model: z.optional(text(200)),
  sprite: z.optional(text(200)),
  drop_rate: z.optional(z.number().check(z.gt(0), z.lte(1_000_000))),
  deed: z.optional(DEED),
});

const RANGE_ADVICE = 'Give a "min", a "max" or both, the lower first, such as {"min": 5}.';
const CARDS_ADVICE = "Give a card's id, or a list of them.";
const ADVICE: Record<keyof typeof TROPHY.shape | keyof typeof DEED.shape, string> = {
  name: 'Give text of up to 60 characters.',
  number: 'Give a whole number, without quotes.',
  desc: 'Give text of up to 600 characters.',
  stats: 'Give up to 8, such as {"Height": "0.3m"}, with names of up to 30 characters and values of up to 80.',
  model: 'Give the name of an .obj file.',
  sprite: 'Give the name of an image file.',
  drop_rate: 'Give a number above 0 and up to 1000000, without quotes.',
  deed: 'Give a condition, such as {"text": "Win 3 matches.", "result": "won", "count": 3}.',
  text: 'Tell the player what to do, in up to 160 characters.',
  game: "Give a bundled game's id, or a list of them.",
  mode: "Give a mode's id, or a list of them.",
  bot: `Use ${series(BOT_NAMES, 'or')}, or a list of them.`,
  result: `Use ${series(RESULTS, 'or')}, or a list of them.`,
  margin: RANGE_ADVICE,
  turns: RANGE_ADVICE,
  facts: 'Give each fact a range, such as {"ships destroyed": {"min": 5}}.',
  sum: 'Give the name of a fact, such as "ships destroyed".',
  played: CARDS_ADVICE,
  deck: CARDS_ADVICE,
  count: 'Give a whole number from 1 to 1000000.',
  in_a_row: 'Use true or false, without quotes.',
  total: `Use ${series(TOTALS, 'or')}.`,
  different: `Use ${series(KINDS, 'or')}.`,
  tutorial: 'Give a tutorial\'s id, a list of them, or "any".',
};

function explain(issue: z.core.$ZodIssue): [field: string, message: string] {
  const path = issue.path.slice(0, issue.path[0] === 'deed' ? 2 : 1).map(String);
  const field = path.at(-1) as keyof typeof ADVICE | undefined;
  if (issue.code === 'unrecognized_keys' && (field === undefined || field === 'deed')) {
    const known = Object.keys((field === undefined ? TROPHY : DEED).shape);
    return [path.join('.'), issue.keys.map((key) => unknown('field', key, known)).join(' ')];
  }
  if (field === undefined) return ['', 'this is not a trophy. Write its fields between { and }.'];
  const fault = issue.input === undefined ? 'this is missing.' : 'this cannot be used.';
  return [path.join('.'), `${fault} ${ADVICE[field]}`];
}

/** Faults that lie between fields. */
function clashes(trophy: Trophy): [field: string, message: string][] {
  const found: [string, string][] = [];
  for (const [one, other] of [
    ['model', 'sprite'],
    ['drop_rate', 'deed'],
  ] as const) {
    if ((trophy[one] === undefined) === (trophy[other] === undefined)) {
      found.push([one, `give exactly one of "${one}" and "${other}".`]);
    }
  }
  const { text: _text, count = 1, tutorial, ...rest } = trophy.deed ?? {};
  const ways = (['in_a_row', 'total', 'sum', 'different'] as const).filter((way) => trophy.deed?.[way]);
  if (ways.length > 1) found.push(['deed', `use only one of ${series(ways.map(quote))}.`]);
  if (tutorial !== undefined && Object.keys(rest).length > 0) {
    found.push(['deed.tutorial', `a tutorial is not a match. Remove ${series(Object.keys(rest).map(quote))}.`]);
  }
  if (tutorial !== undefined && !tutorial.includes('any') && count > new Set(tutorial).size) {
    found.push(['deed.count', 'this is more than the tutorials listed. Lower it.']);
  }
  return found;
}

function entriesIn(json: string): unknown[] {
  const whole = parseJson(json);
  const { format = FORMAT, trophies } = Array.isArray(whole) ? { trophies: whole } : Object(whole);
  if (format !== FORMAT) throw new FileError(`only "format": ${FORMAT} can be read. Correct it, or update Cardwright.`);
  if (!Array.isArray(trophies)) throw new FileError('this is not a list of trophies. Put them between [ and ].');
  if (trophies.length > MOST_TROPHIES) throw new FileError(`there are over ${MOST_TROPHIES} trophies. Remove some.`);
  return trophies;
}

export function placeOf({ number, name }: Pick<Trophy, 'number' | 'name'>, field: string): string {
  return [`trophy ${number}${name && ` (${quote(name)})`}`, field].filter(Boolean).join(', ');
}

/** The sound trophies, by number. Complains of the others, and throws a `FileError` if the text is no list at all. */
export function readList(json: string, complain: Complain): Trophy[] {
  const entries = entriesIn(json);
  const taken = new Set<number>();
  const trophies = entries.flatMap((entry, at): Trophy[] => {
    const { name, number } = Object(entry);
    const label = { number: Number.isInteger(number) ? number : at + 1, name: typeof name === 'string' ? name : '' };
    const { data, error } = TROPHY.safeParse(entry, { reportInput: true });
    const faults = data === undefined ? error.issues.map(explain) : clashes(data);
    if (Number.isInteger(number) && (taken.has(number) || number < 1 || number > entries.length)) {
      const fault = taken.has(number) ? 'is used twice' : 'is out of sequence';
      faults.push(['number', `${number} ${fault}. Number the trophies from 1 to ${entries.length}, each once.`]);
    }
    taken.add(number);
    for (const [field, message] of faults) complain(placeOf(label, field), message);
    return data === undefined || faults.length > 0 ? [] : [data];
  });
  return trophies.sort((a, b) => a.number - b.number);
}
