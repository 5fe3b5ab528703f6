/** Reads a move such as `enemy attacks ogre #2 with imp`, and finds it among the legal ones. */
import { InputError } from '../core/errors.ts';
import type { Seat } from '../core/ruleset.ts';
import { END, type NamedMove, type Thing } from '../core/staging.ts';
import { quote, unknown } from '../core/words.ts';
import { type Names, ownerName, playerName } from './names.ts';
import type { Run, Step } from './run.ts';

const MOST_MOVES_LISTED = 12;

interface WrittenMove {
  readonly seat: Seat;
  readonly verb: string;
  /** What is left out may be anything. */
  readonly things: readonly (Partial<Thing> | string)[];
  readonly place?: number;
}

function readThing(names: Names, text: string): Partial<Thing> | string {
  const [, named = text, nth] = (!names.isCard(text) && /^(.*?) ?#(\d+)$/.exec(text)) || [];
  const [seat, rest] = names.isCard(named) ? [undefined, named] : names.owner(named);
  if (seat !== undefined && rest === '') return { seat };
  return { seat, card: names.card(rest), nth: nth === undefined ? undefined : Number(nth) };
}

/** Splits at `with`, unless that word is part of a card's name. */
function halves(names: Names, text: string): string[] {
  const splits = [...text.matchAll(/ (with|using) /g)].map(({ index, 0: word }) => [
    text.slice(0, index),
    text.slice(index + word.length),
  ]);
  if (names.isCard(text) || splits.length === 0) return [text];
  return splits.find(([first]) => names.isCard(first)) ?? splits[0];
}

const namesStat = ({ stage }: Names, verb: string): boolean => stage.verbs[verb]?.includes(' for ');

/** `dragon for strength`. A card's name or a stat's may itself hold that word. */
function cardForStat(names: Names, text: string, form: string): WrittenMove['things'] {
  const { numbers } = names.stage;
  const gap = ' for ';
  if (!text.includes(gap)) throw new InputError(`write this move as ${quote(form)}.`);
  const stat = numbers.find((name) => text.endsWith(gap + name));
  if (stat === undefined)
    throw new InputError(unknown('stat', text.slice(text.lastIndexOf(gap) + gap.length), numbers));
  return [readThing(names, text.slice(0, -(gap + stat).length)), stat];
}

/** The word before the place, for a verb that takes one. Only a place after `at` may be left out. */
const placeWord = ({ stage }: Names, verb: string): string | undefined =>
  / (\w+) PLACE$/.exec(stage.verbs[verb] ?? '')?.[1];

/** `reroll`, `travel to 2`, `play ogre` or `play ogre at 2`. */
function cardAndPlace(names: Names, text: string, verb: string): Pick<WrittenMove, 'things' | 'place'> {
  const form = names.stage.verbs[verb];
  const word = placeWord(names, verb);
  const placed = word === undefined || names.isCard(text) ? null : new RegExp(`(?:^| )${word} (\\d+)$`).exec(text);
  const card = text.slice(0, placed?.index);
  if ((card !== '') !== form.includes('CARD') || (word !== undefined && word !== 'at' && placed === null))
    throw new InputError(`write this move as ${quote(form)}.`);
  return {
    things: card === '' ? [] : [readThing(names, card)],
    place: placed === null ? undefined : Number(placed[1]),
  };
}

function readMove(names: Names, text: string): WrittenMove {
  const [seat = 0, rest] = names.owner(text);
  const [typed, ...words] = rest.split(' ');
  const verbs = [...Object.keys(names.stage.verbs), END];
  const verb = verbs.find((known) => typed === known || typed === `${known}s`);
  if (verb === undefined) throw new InputError(unknown('word', typed, [...verbs, 'expect']));
  const objects = words.join(' ');
  if (verb === END) {
    if (!/^((my|the|their) )?turn$/.test(objects)) throw new InputError('write "end turn" or "enemy ends turn".');
    return { seat, verb, things: [] };
  }
  const form = names.stage.verbs[verb];
  if (namesStat(names, verb)) return { seat, verb, things: cardForStat(names, objects, form) };
  if (form === verb || placeWord(names, verb)) return { seat, verb, ...cardAndPlace(names, objects, verb) };
  const parts = halves(names, objects);
  const byAbility = parts.length > 1 && objects.slice(parts[0].length).startsWith(' using ');
  if (objects === '' || (!byAbility && parts.length !== form.split(' with ').length))
    throw new InputError(`write this move as ${quote(form)}.`);
  const things = parts.map((part, at) => (byAbility && at > 0 ? names.ability(part) : readThing(names, part)));
  return { seat, verb, things };
}

function fits(written: Partial<Thing> | string, thing: Thing | string | undefined): boolean {
  if (typeof written === 'string' || typeof thing !== 'object') return written === thing;
  const { seat = thing.seat, nth = thing.nth } = written;
  return written.card === thing.card && seat === thing.seat && nth === thing.nth;
}

function matching(run: Run, { seat, verb, things, place }: WrittenMove): NamedMove[] {
  return run
    .moves(seat)
    .filter((legal) => place === undefined || legal.place === place)
    .filter((legal) => legal.verb === verb && things.every((thing, at) => fits(thing, legal.things[at])));
}

export function sayMove(names: Names, seat: Seat, { verb, things, place }: NamedMove): string {
  const parts = things.map((thing, at) => {
    if (typeof thing === 'string') return `${namesStat(names, verb) ? 'for' : 'using'} ${thing}`;
    const { card, nth = 1 } = thing;
    const owned = `${ownerName(thing.seat)} ${names.game.cards[card ?? 0].id}${nth > 1 ? ` #${nth}` : ''}`;
    return `${at > 0 ? 'with ' : ''}${card === undefined ? playerName(thing.seat) : owned}`;
  });
  if (place !== undefined) parts.push(`${placeWord(names, verb)} ${place}`);
  return [seat === 0 ? verb : `${playerName(seat)} ${verb}s`, ...(verb === END ? ['turn'] : parts)].join(' ');
}

function sayLegalMoves(names: Names, run: Run): string {
  const seats = Array.from({ length: names.seats }, (_, seat) => seat);
  const moves = seats.flatMap((seat) => run.moves(seat).map((move) => quote(sayMove(names, seat, move))));
  if (moves.length === 0) return 'the match is over';
  const more = moves.length > MOST_MOVES_LISTED ? ' and others' : '';
  return `the only legal moves are ${moves.slice(0, MOST_MOVES_LISTED).join(', ')}${more}`;
}

/** Of several like cards the first is meant, but nothing says which player's, or which ability. */
export function moveStep(names: Names, text: string): Step {
  const written = readMove(names, text);
  const kindOf = ({ things }: NamedMove): string =>
    things.map((one) => (typeof one === 'string' ? one : one.seat)).join();
  return (run) => {
    const [move, ...others] = matching(run, written);
    if (move === undefined) return sayLegalMoves(names, run);
    const rival = others.find((other) => kindOf(other) !== kindOf(move));
    if (rival !== undefined) {
      const both = [move, rival].map((one) => quote(sayMove(names, written.seat, one)));
      return `it could mean ${both.join(' or ')}. Say which`;
    }
    run.make(written.seat, move);
    return undefined;
  };
}

export function refusalStep(names: Names, text: string): Step {
  const written = readMove(names, text);
  return (run) => (matching(run, written).length > 0 ? 'the move is legal' : undefined);
}
