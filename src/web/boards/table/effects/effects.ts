/** How each event looks as it happens. */
import './effects.css';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { TableEvent, UnitRef } from '../../../../abilities/perspective/events.ts';
import type { CardIndex, GameEvent, Seat } from '../../../../core/ruleset.ts';
import { capitalise } from '../../../../core/words.ts';
import type { BoardProps } from '../../board.ts';
import { ACTOR, DROPPED, heldSpot, type Spot, spotOf } from '../spots.ts';
import { centre, measure, type Places, type Point, Stage, shift } from './stage.ts';

type Tone = 'harm' | 'help' | 'magic';

/** What floats up from the card or player that an event touches. */
function markOf(event: TableEvent, resource: string): readonly [text: string, tone: Tone] | undefined {
  switch (event.type) {
    case 'damaged':
      return [`−${event.amount}`, 'harm'];
    case 'healed':
      return [`+${event.amount}`, 'help'];
    case 'gained':
      return [`${event.amount > 0 ? '+' : ''}${event.amount} ${resource}`, 'magic'];
    case 'changed':
      return [capitalise(event.text.replace(/^gets /, '')), /[-−]\d|^loses/.test(event.text) ? 'magic' : 'help'];
    case 'shielded':
      return ['Blocked', 'magic'];
    case 'reborn':
      return ['Reborn', 'magic'];
    case 'exhausted':
      return ['No cards left', 'magic'];
    case 'burned':
      return ['Hand full', 'magic'];
    case 'stunned':
    case 'silenced':
    case 'stolen':
    case 'transformed':
    case 'returned':
    case 'discarded':
      return [capitalise(event.type), 'magic'];
    default:
      return undefined;
  }
}

const FLOAT = [
  { scale: 0.3, opacity: 0 },
  { scale: 1.25, opacity: 1, offset: 0.12 },
  { scale: 1, offset: 0.25 },
  { opacity: 1, offset: 0.75 },
  { translate: '0 -1.25rem', opacity: 0 },
];
const SPEECH = [
  { scale: 0.7, opacity: 0 },
  { scale: 1, opacity: 1, offset: 0.1 },
  { opacity: 1, offset: 0.88 },
  { opacity: 0 },
];
const RIPPLE = [{ scale: 0.4 }, { scale: 1.7, opacity: 0 }];
const SHAKE = [0, -7, 6, -4, 2, 0].map((x) => ({
  translate: `${x}px 0`,
  filter: `brightness(${1 + Math.abs(x) / 7})`,
}));
const PULSE = [{}, { scale: 1.12, filter: 'brightness(1.5)', offset: 0.3 }, {}];

export interface Scene<View = unknown> {
  readonly stage: Stage;
  readonly seat: Seat;
  readonly view: View;
  readonly places: Places;
  /** Whether the event is a death straight after an ability, with no damage to show what caused it. */
  readonly outright: boolean;
  /** As they were before the event. */
  readonly earlier: { readonly view: View; readonly places: Places };
}

export function pointAt({ places, earlier }: Scene, spot: Spot): Point {
  return centre(places.get(spot) ?? earlier.places.get(spot) ?? places.get(ACTOR) ?? new DOMRect());
}

/** Where a card that has left a spot comes from: under the pointer if it was dragged, and `otherwise` if it was unseen. */
export function departure(scene: Scene, spot: Spot, otherwise: Spot): Point {
  const box = scene.places.get(DROPPED) ?? scene.earlier.places.get(spot);
  return box === undefined ? pointAt(scene, otherwise) : centre(box);
}

type Held = readonly { readonly card: CardIndex }[] | null;

/** The place in a hand that a card has just left. */
export function vacated(before: Held, after: Held): Spot {
  return heldSpot(before?.findIndex(({ card }, at) => after?.[at]?.card !== card) ?? -1);
}

/** Flies what is now at a spot there from a point. */
export function arrive({ stage, places }: Scene, spot: Spot, from: Point, ms: number): void {
  const box = places.get(spot);
  if (box === undefined) return;
  const start = { translate: shift(centre(box), from), scale: 0.6, easing: 'ease-out' };
  stage.fly(spot, box, [start, { translate: '0 0', scale: 1.2, offset: 0.75 }, { scale: 1 }], ms);
}

/** What differs from table to table. */
export interface Setting {
  /** What `gained` counts: `mana`. */
  readonly resource: string;
  /** Where a card or player is drawn, if not at its `spotOf`. */
  locate?(unit: UnitRef): Spot;
}

/** Words that float up from a point. A bare number is larger. */
export function float({ stage }: Scene, at: Point, text: string, tone: Tone, ms: number = 950): void {
  stage.say(`mark ${tone} ${/^.\d+$/.test(text) ? 'number' : ''}`, at, text, FLOAT, ms);
}

/** Shows a trigger, a blow, or a streak from a cause to what it did. Gives the point that the event came from. */
export function perform(scene: Scene, event: TableEvent, { resource, locate = spotOf }: Setting): Point {
  const { stage, places } = scene;
  const { unit, cause } = event;
  const spot = locate(event.type === 'returned' ? event.from : unit);
  const here = pointAt(scene, spot);
  const box = places.get(spot) ?? places.get(ACTOR) ?? new DOMRect();
  const source = cause && (cause.ability !== null || scene.outright) ? pointAt(scene, locate(cause.unit)) : here;
  const [text, tone = 'magic'] = markOf(event, resource) ?? [];
  if (event.type === 'triggered') {
    stage.move(stage.figure(spot), PULSE, 600);
    stage.show('ripple magic', here, RIPPLE, 600);
    stage.say('speech', { x: here.x, y: box.top }, capitalise(event.text), SPEECH, 1150);
    return here;
  }
  if (source.x !== here.x || source.y !== here.y) stage.bolt(source, here, tone, 600);
  if (text !== undefined) float(scene, here, text, tone);

  if (event.type === 'summoned') arrive(scene, spot, source, 420);
  else if (event.type === 'attacks') {
    const target = pointAt(scene, locate(event.target));
    const windUp = { translate: shift(here, target, -0.08), scale: 1.12, offset: 0.25, easing: 'ease-in' };
    const blow = { translate: shift(here, target, 0.82), scale: 1.12, offset: 0.55, easing: 'ease-out' };
    stage.bolt(here, target, 'harm', 560);
    stage.fly(spot, box, [{ translate: '0 0' }, windUp, blow, { translate: '0 0' }], 560);
  } else if (event.type === 'damaged' || event.type === 'died') {
    stage.show('ripple harm', here, RIPPLE, 450);
    stage.move(stage.figure(spot), SHAKE, 380);
  } else if (text !== undefined) stage.move(stage.figure(spot), PULSE, 450);
  return source;
}

/** Monsters slide to their new places when the row changes. */
function closeRanks({ stage, places, earlier }: Scene): void {
  for (const [spot, box] of places) {
    const old = earlier.places.get(spot);
    if (!spot.startsWith('monster') || old === undefined || (old.x === box.x && old.y === box.y)) continue;
    const start = { translate: shift(centre(box), centre(old)), scale: old.width / box.width };
    stage.move(stage.figure(spot), [start, { translate: '0 0', scale: 1 }], 260);
  }
}

/** Has `animate`, which must be the same function each time, show the newest frame. Gives the ref for an empty layer that covers the window. */
export function useEffects<View, Event extends GameEvent>(
  table: RefObject<HTMLElement | null>,
  { frames, view, seat, activity }: BoardProps<View, Event>,
  animate: (scene: Scene<View>, event: Event) => void,
): RefObject<HTMLDivElement | null> {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<Scene<View>['earlier'] & { readonly shown: number }>(undefined);
  const shown = frames.length;
  const event = frames.at(-1)?.event;
  const outright = frames.findLast((frame) => frame.event.type !== 'died')?.event.type === 'triggered';
  useLayoutEffect(() => {
    if (table.current === null || layer.current === null) return;
    const earlier = last.current;
    const places = measure(table.current);
    last.current = { view, places, shown };
    if (earlier === undefined) return;
    const scene = { stage: new Stage(table.current, layer.current), seat, view, places, outright, earlier };
    if (view !== earlier.view) closeRanks(scene);
    if (activity === 'choosing') for (const speech of layer.current.querySelectorAll('.speech')) speech.remove();
    if (shown === earlier.shown) return;
    if (activity === 'choosing' || activity === 'waiting') scene.stage.clear();
    else if (event !== undefined) animate(scene, event);
  }, [table, view, seat, activity, shown, event, outright, animate]);
  return layer;
}
