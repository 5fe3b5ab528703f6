import type { Seat } from '../../../core/ruleset.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { arrive, departure, float, perform, pointAt, type Scene, vacated } from '../table/effects/effects.ts';
import type { Point } from '../table/effects/stage.ts';
import { ACTOR, heldSpot, spotOf, zoneSpot } from '../table/spots.ts';

/** Where the card that has just been played was held. */
function leftHand(scene: Scene<SkirmishView>, owner: Seat): Point {
  const [before, after] = [scene.earlier.view, scene.view].map(({ sides }) => sides[owner].hand);
  return departure(scene, vacated(before, after), zoneSpot('hand', owner));
}

/** What every table shows, and the cards that leave and join a hand. */
export function animate(scene: Scene<SkirmishView>, event: SkirmishEvent): void {
  if (!('unit' in event)) return;
  const { seat } = event.unit;
  const spot = spotOf(event.unit);
  const source = perform(scene, event, { resource: 'mana' });
  if (event.type === 'played' && spot !== ACTOR) arrive(scene, spot, leftHand(scene, seat), 480);
  else if (event.type === 'drawn' || event.type === 'created') {
    const from = event.type === 'drawn' ? pointAt(scene, zoneSpot('deck', seat)) : source;
    if (seat === scene.seat) arrive(scene, heldSpot(scene.view.sides[seat].handCount - 1), from, 420);
    else float(scene, pointAt(scene, spot), '+1 card', 'magic', 700);
  }
}
