/** How each event looks as it happens. */
import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { TableEvent } from '../../../abilities/events.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { ACTOR, heldSpot, type SkirmishProps, type Spot, spotOf, zoneSpot } from './spots.ts';
import { centre, measure, type Places, type Point, Stage, shift } from './stage.ts';

type Tone = 'harm' | 'help' | 'magic';

/** What floats up from the card or player that an event touches. */
function markOf(event: TableEvent): readonly [text: string, tone: Tone] | undefined {
  switch (event.type) {
    case 'damaged':
      return [`−${event.amount}`, 'harm'];
    case 'healed':
      return [`+${event.amount}`, 'help'];
    case 'gained':
      return [`${event.amount > 0 ? '+' : ''}${event.amount} mana`, 'magic'];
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

interface Scene {
  readonly stage: Stage;
  readonly seat: Seat;
  readonly view: SkirmishView;
  readonly places: Places;
  /** Whether the event is a death straight after an ability, with no damage to show what caused it. */
  readonly outright: boolean;
  /** As they were before the event. */
  readonly earlier: { readonly view: SkirmishView; readonly places: Places };
}

function pointAt({ places, earlier }: Scene, spot: Spot): Point {
  return centre(places.get(spot) ?? earlier.places.get(spot) ?? places.get(ACTOR) ?? new DOMRect());
}

function arrive({ stage, places }: Scene, spot: Spot, from: Point, ms: number): void {
  const box = places.get(spot);
  if (box === undefined) return;
  const start = { translate: shift(centre(box), from), scale: 0.6, easing: 'ease-out' };
  stage.fly(spot, box, [start, { translate: '0 0', scale: 1.2, offset: 0.75 }, { scale: 1 }], ms);
}

/** Where the card that has just been played was held. */
function leftHand(scene: Scene, owner: Seat): Point {
  const now = scene.view.sides[owner].hand;
  const slot = scene.earlier.view.sides[owner].hand?.findIndex(({ card }, at) => now?.[at]?.card !== card);
  const box = scene.earlier.places.get(heldSpot(slot ?? -1));
  return box === undefined ? pointAt(scene, zoneSpot('hand', owner)) : centre(box);
}

function perform(scene: Scene, event: TableEvent): void {
  const { stage, seat, view, places } = scene;
  const { unit, cause } = event;
  const spot = spotOf(event.type === 'returned' ? event.from : unit);
  const here = pointAt(scene, spot);
  const box = places.get(spot) ?? places.get(ACTOR) ?? new DOMRect();
  const source = cause && (cause.ability !== null || scene.outright) ? pointAt(scene, spotOf(cause.unit)) : undefined;
  const [text, tone = 'magic'] = markOf(event) ?? [];
  if (event.type === 'triggered') {
    stage.move(stage.figure(spot), PULSE, 600);
    stage.show('ripple magic', here, RIPPLE, 600);
    stage.say('speech', { x: here.x, y: box.top }, capitalise(event.text), SPEECH, 1150);
    return;
  }
  if (source !== undefined && (source.x !== here.x || source.y !== here.y)) stage.bolt(source, here, tone, 600);
  if (text !== undefined) stage.say(`mark ${tone} ${/^.\d+$/.test(text) ? 'number' : ''}`, here, text, FLOAT, 950);

  if (event.type === 'played' && spot !== ACTOR) arrive(scene, spot, leftHand(scene, unit.seat), 480);
  else if (event.type === 'summoned') arrive(scene, spot, source ?? here, 420);
  else if (event.type === 'drawn' || event.type === 'created') {
    const from = event.type === 'drawn' ? pointAt(scene, zoneSpot('deck', unit.seat)) : (source ?? here);
    if (unit.seat === seat) arrive(scene, heldSpot(view.sides[seat].handCount - 1), from, 420);
    else stage.say('mark magic', here, '+1 card', FLOAT, 700);
  } else if (event.type === 'attacks') {
    const target = pointAt(scene, spotOf(event.target));
    const windUp = { translate: shift(here, target, -0.08), scale: 1.12, offset: 0.25, easing: 'ease-in' };
    const blow = { translate: shift(here, target, 0.82), scale: 1.12, offset: 0.55, easing: 'ease-out' };
    stage.bolt(here, target, 'harm', 560);
    stage.fly(spot, box, [{ translate: '0 0' }, windUp, blow, { translate: '0 0' }], 560);
  } else if (event.type === 'damaged' || event.type === 'died') {
    stage.show('ripple harm', here, RIPPLE, 450);
    stage.move(stage.figure(spot), SHAKE, 380);
  } else if (text !== undefined) stage.move(stage.figure(spot), PULSE, 450);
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

/** Animates the newest frame. Gives the ref for an empty layer that covers the window. */
export function useEffects(
  table: RefObject<HTMLElement | null>,
  { frames, view, seat, activity }: SkirmishProps,
): RefObject<HTMLDivElement | null> {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<Scene['earlier'] & { readonly shown: number }>(undefined);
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
    if (activity === 'choosing' || activity === 'waiting') layer.current.replaceChildren();
    else if (event !== undefined && 'unit' in event) perform(scene, event);
  }, [table, view, seat, activity, shown, event, outright]);
  return layer;
}
