/**
 * A flagship as a short code: `AF1-`, then whole numbers at five bits to a letter, then a check on those. Cards,
 * factions and modules go by a hash of their ids, so a code outlives changes to the order of the sheets.
 */

import { digest } from '../../../core/replay.ts';
import { judge, type Verdict } from './editor.ts';
import type { Fleet } from './fleet.ts';
import type { Standing } from './rank.ts';
import type { FlagshipDesign } from './types.ts';

const VERSION = 1;
/** The first half ends a number, and the second half says that more of it follows. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const CHECK_LENGTH = 4;
const LONGEST_CODE = 400;
const LAST_CHARACTER = 0x10ffff;

const hashOf = (id: string): number => Number.parseInt(digest(id).slice(0, 6), 16);

function spell(number: number): string {
  return number < BASE ? LETTERS[number] : LETTERS[BASE + (number % BASE)] + spell(Math.floor(number / BASE));
}

/** Puts the version before some numbers, and the check after them. */
export function sealCode(numbers: readonly number[]): string {
  const body = numbers.map(spell).join('');
  return `AF${VERSION}-${body}${digest(body).slice(0, CHECK_LENGTH)}`;
}

function numbersIn(body: string): number[] {
  return (body.match(/[g-z\d_-]{0,5}[A-Za-f]/g) ?? []).map((word) =>
    [...word].reduceRight((number, letter) => number * BASE + (LETTERS.indexOf(letter) % BASE), 0),
  );
}

/** The design must keep the rules. */
export function flagshipCode({
  name,
  attack,
  defense,
  modules,
  colors,
  cost,
  picture,
  tint,
  flip,
}: FlagshipDesign): string {
  return sealCode([
    ...[attack, defense, cost, tint === null ? 0 : tint + 1, Number(flip), hashOf(picture)],
    ...[colors.length, ...colors.map(hashOf)],
    ...[modules.length, ...modules.flatMap(({ id, rank }) => [hashOf(id), rank])],
    ...[...name].map((letter) => letter.codePointAt(0) ?? 0),
  ]);
}

/** Undefined if it names something that this game lacks. A picture is only for show, and may be missing. */
function designFrom(fleet: Fleet, numbers: number[]): FlagshipDesign | undefined {
  let known = true;
  const take = (): number => numbers.shift() ?? 0;
  const find = (ids: Iterable<string>, hash: number): string | undefined => [...ids].find((id) => hashOf(id) === hash);
  function need(ids: Iterable<string>): string {
    const id = find(ids, take());
    known &&= id !== undefined;
    return id ?? '';
  }
  const several = <Item>(one: () => Item): Item[] => Array.from({ length: Math.min(take(), numbers.length) }, one);
  const [attack, defense, cost, hue, flip] = [take(), take(), take(), take(), take() === 1];
  const picture = find(fleet.blueprints.keys(), take()) ?? '';
  const colors = several(() => need(fleet.factions.map(({ id }) => id)));
  const modules = several(() => ({ id: need(fleet.modules.keys()), rank: take() }));
  const name = String.fromCodePoint(...numbers.map((point) => Math.min(point, LAST_CHARACTER)));
  return known
    ? { name, attack, defense, modules, colors, cost, picture, tint: hue === 0 ? null : hue - 1, flip }
    : undefined;
}

/**
 * Gives a design only if it keeps every rule at the reader's level. Its picture and its deeds are its designer's, and
 * are not asked of the reader. Spaces and line breaks are passed over.
 */
export function readFlagshipCode(fleet: Fleet, typed: string, { level }: Standing): Verdict {
  const code = typed.length > 10 * LONGEST_CODE ? '' : typed.replace(/\s/g, '');
  const [, version, rest] = /^AF(\d+)-(.*)$/i.exec(code) ?? [];
  if (version === undefined) return { refusal: `That is not a flagship code. One begins with "AF${VERSION}-".` };
  if (Number(version) > VERSION) return { refusal: 'That code is from a newer Cardwright. Update, and try it again.' };
  const numbers = numbersIn(rest.slice(0, -CHECK_LENGTH));
  if (code.length > LONGEST_CODE || sealCode(numbers) !== `AF${version}-${rest}`)
    return { refusal: 'That code is mistyped or cut short. Copy it again, whole.' };
  const design = designFrom(fleet, numbers);
  if (design === undefined) return { refusal: 'That flagship has a colour or an ability that this game lacks.' };
  return judge(fleet, design, { level });
}
