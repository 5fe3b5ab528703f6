/** Makes one row's location, position and filter agree with its trigger and its effect. */
import { series } from '../../core/words.ts';
import { type Dialect, WordingError } from '../dialect.ts';
import { type Effect, type EffectDefinition, EVERYTHING, FALLEN, ON_BOARD } from '../effects/effect.ts';
import { distinctPlaces, isInPlay, locationsOf, mine, type Place } from '../locations.ts';
import { BOARD, DECK, DISCARD, PLAYER } from '../play/unit.ts';
import { type Group, isPointing, type Position } from '../targets.ts';

export const isNeighbour = (group: Group): boolean => group !== 'all' && group !== 'others' && !isPointing(group);

/** The zones, as bits, in which an effect can find targets. */
export function zonesOf({ reach }: EffectDefinition, passive: boolean): number {
  if (reach === 'players') return EVERYTHING;
  return passive ? reach & ~((1 << DECK) | (1 << DISCARD)) : reach;
}

/** The position `this` needs no location, but must not contradict one. */
function checkThis(typed: readonly Place[], { word, reach }: EffectDefinition, zones: number): void {
  if ((zones & (ON_BOARD | FALLEN)) === 0)
    throw new WordingError(`a card's abilities work only once it is played, so "${word}" cannot act on "this".`);
  const holdsThis = ({ mine, zone }: Place): boolean =>
    mine && (reach === 'players' || isInPlay(zone) || zone === DISCARD);
  if (typed.length > 0 && !typed.some(holdsThis))
    throw new WordingError(
      'the position "this" is the card itself, which is not there. Clear the location or the position.',
    );
}

/** An effect on players takes a zone to mean its owner, but only a zone that the effect has to do with. */
function checkThrough(typed: readonly Place[], { word, through }: EffectDefinition): void {
  if (through === undefined || typed.every(({ zone }) => zone === PLAYER || (through >> zone) & 1)) return;
  const other =
    through === ON_BOARD
      ? ' To bring a card from a deck or hand, use "recruit"; from a discard pile, "revive".'
      : ' It only ever adds to a hand.';
  throw new WordingError(`"${word}" cannot act there. Use "me", "enemy" or "all players".${other}`);
}

/** The places to search, given those typed. Throws if the effect could never act there. */
export function settlePlaces(
  typed: readonly Place[],
  group: Group,
  definition: EffectDefinition,
  zones: number,
  dialect: Dialect,
): Place[] {
  const { word, reach, home } = definition;
  if (group === 'this') checkThis(typed, definition, zones);
  else if (!isPointing(group)) checkThrough(typed, definition);
  if (isPointing(group)) return reach === 'players' || group === 'this' ? [] : [...typed];
  if (reach === 'players')
    return distinctPlaces((typed.length > 0 ? typed : [mine(PLAYER)]).map((place) => ({ ...place, zone: PLAYER })));
  if (isNeighbour(group)) {
    const mine = group !== 'opposite';
    if (typed.length > 0 && !typed.some((place) => place.zone === BOARD && place.mine === mine)) {
      throw new WordingError(
        `the position "${group}" is on ${mine ? '"my board"' : 'the "enemy board"'}. Write that, or leave the location empty.${group === 'adjacent' ? ' For the neighbours of the previous target, write "same | adjacent".' : ''}`,
      );
    }
    if ((zones & (1 << BOARD)) === 0)
      throw new WordingError(`"${word}" cannot act on the board, where "${group}" cards are.`);
    return [{ mine, zone: BOARD }];
  }
  const given = typed.length === 0 && home !== undefined ? [{ mine: true, zone: home }] : typed;
  if (home !== undefined && given.some(({ zone, wide }) => zone === PLAYER && wide))
    throw new WordingError(`"${word}" acts on one player's cards. Use "me" or "enemy".`);
  const places = distinctPlaces(
    given.map((place) => (place.zone === PLAYER && home !== undefined ? { ...place, zone: home } : place)),
  );
  const reachable = ({ zone }: Place): boolean => ((zones >> zone) & 1) === 1 && (dialect.combat || zone !== PLAYER);
  if (places.length > 0 && places.every(reachable)) return places;
  const fitting = locationsOf(dialect).filter(
    (location) => dialect.locations.includes(location.word) && location.places.every(reachable),
  );
  const choices = series(
    fitting.map((location) => `"${location.word}"`),
    'or',
  );
  throw new WordingError(
    places.length === 0 ? `say where "${word}" acts: ${choices}.` : `"${word}" cannot act there. Use ${choices}.`,
  );
}

/** `enemy` with `random` or `chosen`: there is only the one to take. */
export function picksOnePlayer({ group, pick, count }: Position, places: readonly Place[]): boolean {
  const one = group === 'all' && (pick === 'random' || pick === 'chosen') && count.value === 1;
  return one && places.length === 1 && places[0].zone === PLAYER && !places[0].wide;
}

/** The position that takes account of the effect: one that says how many to take, or makes its own offer. */
export function settlePosition(
  position: Position,
  { word, reach }: EffectDefinition,
  effect: Effect,
  places: readonly Place[],
): Position {
  const { group, pick, count } = position;
  if (position.beside && (reach === 'players' || (reach & ON_BOARD) === 0))
    throw new WordingError(`"${word}" cannot act on the board, where "adjacent" cards are.`);
  if (pick !== undefined && group !== 'adjacent' && group !== 'all' && group !== 'others') {
    throw new WordingError(`"${group}" already says which card, so "${pick}" cannot go with it.`);
  }
  if (group === 'others' && places.every(({ zone }) => zone === PLAYER) && reach !== 'players') {
    throw new WordingError('"others" is for cards. For the other player, use the location "enemy".');
  }
  const lone = places.length < 2 && !places[0]?.wide;
  if (reach === 'players' && (isNeighbour(group) || group === 'others' || (pick !== undefined && lone))) {
    const hint = pick === undefined ? '' : ' How many goes in "values".';
    throw new WordingError(
      `"${word}" acts on a player, so "${pick ?? group}" has no meaning. Leave the position empty.${hint}`,
    );
  }
  if (effect.offer !== undefined) {
    if ((group !== 'all' && group !== 'this') || places.some(({ mine }) => !mine))
      throw new WordingError(`"${word}" is always for the ability's owner. Leave the location and position empty.`);
    return { ...position, pick: 'chosen' };
  }
  if (effect.count === undefined) return position;
  if (effect.count.value === 1 && (isPointing(group) || position.by !== undefined)) return position;
  if (isPointing(group) || position.by !== undefined || (count.value !== 1 && count.value !== effect.count.value)) {
    throw new WordingError('the position and "values" disagree on how many cards to take. Say it in one of them.');
  }
  return { ...position, pick: pick ?? 'random', count: effect.count };
}
