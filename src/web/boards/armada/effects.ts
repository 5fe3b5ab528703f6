/** How each event looks as it happens. */

import type { TableEvent, UnitRef } from '../../../abilities/perspective/events.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';
import {
  arrive,
  departure,
  float,
  perform,
  pointAt,
  type Scene as TableScene,
  vacated,
} from '../table/effects/effects.ts';
import { type Point, shift } from '../table/effects/stage.ts';
import { ACTOR, FLAGSHIP, heldSpot, monsterSpot, type Spot } from '../table/spots.ts';
import { isIncome } from './pause.ts';
import { baseSpot, captainSpot } from './spots.ts';

type Scene = TableScene<ArmadaView>;

/** Whatever is out of sight, such as a fleet that is not on the table, is at its owner's plate. */
function locate({ places, earlier, view }: Scene, { zone, seat, serial }: UnitRef): Spot {
  const spot = zone === 'player' ? baseSpot(seat) : monsterSpot(serial);
  if (places.has(spot) || (zone !== 'player' && earlier.places.has(spot))) return spot;
  return zone === 'gone' && seat === view.active ? ACTOR : captainSpot(seat);
}

const FLARE = [{ scale: 0.2 }, { scale: 1, opacity: 1, offset: 0.25 }, { scale: 1.25, opacity: 0 }];
const SHOCK = [{ scale: 0.2 }, { scale: 7, opacity: 0 }];

/** A fireball, and shards that fly from it. `size` is 1 for a ship. */
function burst({ stage }: Scene, at: Point, size: number, ms: number): void {
  stage.show('fireball', at, FLARE, ms).style.setProperty('--size', String(size));
  for (let shard = 0; shard < 9 * size; shard++) {
    const [angle, reach] = [shard * 2.4, size * (34 + ((shard * 37) % 48))];
    const away = `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach}px`;
    stage.show(
      'shard',
      at,
      [
        { translate: '0 0', easing: 'ease-out' },
        { translate: away, rotate: '1turn', opacity: 0 },
      ],
      ms,
    );
  }
}

function explode(scene: Scene, seat: Seat): void {
  const { stage, places } = scene;
  const spot = places.has(baseSpot(seat)) ? baseSpot(seat) : captainSpot(seat);
  const at = pointAt(scene, spot);
  burst(scene, at, 3.5, 2200);
  stage.show('ripple harm', at, SHOCK, 1500);
  const dock = places.get(`dock-${seat}`);
  for (const share of dock ? [0.5, 0.7, 0.9] : [])
    burst(scene, { x: (dock?.x ?? 0) + (dock?.width ?? 0) * share, y: at.y }, 1.4, 2400 * share);
}

/** A shot goes straight down its column, to the ship opposite or to the base behind. */
function fire(scene: Scene, from: UnitRef, to: UnitRef): void {
  const { stage, view } = scene;
  const spot = locate(scene, from);
  const [muzzle, target] = [pointAt(scene, spot), pointAt(scene, locate(scene, to))];
  const end = to.zone === 'player' && from.zone === 'board' ? { x: muzzle.x, y: target.y } : target;
  const start = from.zone === 'player' ? { x: end.x, y: muzzle.y } : muzzle;
  const friendly = view.teams[from.seat] === view.teams[view.viewer === 'spectator' ? scene.seat : view.viewer];
  stage.bolt(start, end, `laser ${friendly ? 'you' : 'them'}`, 480);
  stage.show(
    'fireball',
    end,
    [{ opacity: 0, scale: 0 }, { opacity: 0, scale: 0, offset: 0.2 }, { opacity: 1, scale: 0.6 }, { opacity: 0 }],
    480,
  );
  stage.move(
    stage.figure(spot),
    [{}, { translate: shift(start, end, -0.05), filter: 'brightness(1.6)', offset: 0.2 }, {}],
    380,
  );
}

/** Where the card that has just been played was held. */
function leftHand(scene: Scene, { seat, card }: UnitRef): Point {
  const { hand, flagship } = scene.view.bases[seat];
  const spot = hand !== null && flagship?.card === card ? FLAGSHIP : vacated(scene.earlier.view.bases[seat].hand, hand);
  return departure(scene, spot, captainSpot(seat));
}

const GLOW = [{}, { scale: 1.12, filter: 'brightness(1.8)', offset: 0.3 }, {}];

function show(scene: Scene, event: TableEvent): void {
  const { stage, view } = scene;
  const { unit, cause } = event;
  const spot = locate(scene, unit);
  const here = pointAt(scene, spot);
  const own = unit.seat === view.viewer;
  if (event.type === 'attacks') fire(scene, unit, event.target);
  else if (event.type === 'gained' && event.amount > 0) {
    // Energy flies from what made it to where it is counted.
    const source = cause === null ? spot : locate(scene, cause.unit);
    const from = pointAt(scene, source);
    const flight = [
      { scale: 0.5 },
      { scale: 1, offset: 0.3 },
      { translate: shift(from, pointAt(scene, captainSpot(unit.seat))), opacity: 0.4 },
    ];
    stage.move(stage.figure(source), GLOW, 400);
    stage.show('mark spark', from, flight, 650, `+${event.amount}`);
  } else if (event.type === 'absorbed') {
    stage.show('ripple guard', here, [{ scale: 0.9 }, { scale: 0.7, opacity: 0 }], 420);
    float(scene, { x: here.x, y: here.y - 34 }, `${capitalise(event.by)} ${event.amount}`, 'magic', 700);
  } else if (event.type === 'assembled' || event.type === 'rebuilt') {
    stage.move(stage.figure(own ? FLAGSHIP : captainSpot(unit.seat)), GLOW, 500);
    if (view.bases[unit.seat].flagship?.assemble === 0)
      float(scene, pointAt(scene, own ? FLAGSHIP : captainSpot(unit.seat)), 'Flagship ready', 'help', 1300);
  } else if (!isIncome(event)) {
    const source = perform(scene, event, { resource: 'energy', locate: (ref) => locate(scene, ref) });
    if (event.type === 'died') burst(scene, here, 1, 700);
    else if (event.type === 'shuffled') float(scene, source, 'Into the deck', 'magic');
    else if (event.type === 'played' && spot.startsWith('monster')) arrive(scene, spot, leftHand(scene, unit), 460);
    else if (own && (event.type === 'drawn' || event.type === 'created'))
      arrive(scene, heldSpot(view.sides[unit.seat].handCount - 1), source, 420);
  }
}

export function animate(scene: Scene, event: ArmadaEvent): void {
  if (event.type === 'defeated') explode(scene, event.seat);
  else if (event.type === 'retaliated') fire(scene, event.unit, event.target);
  else if ('unit' in event) show(scene, event);
}
