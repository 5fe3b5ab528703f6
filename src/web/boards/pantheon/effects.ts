/** How each event of a run looks. */

import type { UnitRef } from '../../../abilities/perspective/events.ts';
import type { PantheonEvent, PantheonView, RunEvent } from '../../../rulesets/pantheon/view.ts';
import { isTableEvent } from '../table/effects/chain.ts';
import { arrive, departure, float, perform, pointAt, type Scene, vacated } from '../table/effects/effects.ts';
import { ACTOR, DROPPED, heldSpot, monsterSpot, type Spot, spotOf } from '../table/spots.ts';
import { placesIn, wareSpot } from './spots.ts';

type RunScene = Scene<PantheonView>;

/** Events name a card in the hand or the shop only by what it is, so of several copies the one that changed is meant. */
function locate({ view, earlier }: RunScene, unit: UnitRef): Spot {
  const { zone, card } = unit;
  if (zone === 'aside') return ACTOR;
  if (zone !== 'hand' && zone !== 'shop') return spotOf(unit);
  const copies = placesIn(view, zone).filter(({ piece }) => piece.card === card);
  const changed = copies.find(({ piece, index }) => String(piece.stats) !== String(earlier.view[zone][index]?.stats));
  return (changed ?? copies.at(-1))?.spot ?? ACTOR;
}

function deal({ stage, view }: RunScene): void {
  for (const at of view.shop.keys()) {
    const hidden = { scale: '0 1', opacity: 0 };
    stage.move(stage.figure(wareSpot(at)), [hidden, { ...hidden, offset: at / (at + 5) }, {}], 250 + 50 * at);
  }
}

function showRun(scene: RunScene, event: RunEvent): void {
  const { view, earlier } = scene;
  const last = heldSpot(view.hand.length - 1);
  if (event.type === 'fight' || event.type === 'fought') scene.stage.clear();
  if (event.type === 'turn' || event.type === 'rerolled') deal(scene);
  else if (event.type === 'raised')
    float(
      scene,
      pointAt(scene, wareSpot(view.shop.length >> 1)),
      `Tier ${event.tier}, from the next roll`,
      'help',
      1500,
    );
  else if (event.type === 'taken') {
    if (event.kind === 'card') arrive(scene, last, pointAt(scene, ACTOR), 380);
    else float(scene, pointAt(scene, 'relics'), 'New relic', 'help');
  } else if (event.type === 'bought') {
    if (!scene.places.has(DROPPED)) arrive(scene, last, departure(scene, wareSpot(event.from), ACTOR), 300);
  } else if (event.type === 'sold') {
    const spot =
      view.army.length < earlier.view.army.length
        ? monsterSpot(earlier.view.army[event.from]?.serial)
        : heldSpot(event.from);
    float(scene, departure(scene, spot, ACTOR), `+${event.gold} gold`, 'help');
  } else if (event.type === 'fought' && event.lives < earlier.view.lives)
    float(scene, pointAt(scene, 'lives'), '−1', 'harm', 1400);
}

export function animate(scene: RunScene, event: PantheonEvent): void {
  if (!isTableEvent(event)) {
    showRun(scene, event);
    return;
  }
  const { view, earlier } = scene;
  const source = perform(scene, event, { resource: 'gold', locate: (unit) => locate(scene, unit) });
  if (event.type === 'created') arrive(scene, heldSpot(view.hand.length - 1), source, 380);
  else if (event.type === 'played' && event.unit.serial > 0) {
    arrive(scene, spotOf(event.unit), departure(scene, vacated(earlier.view.hand, view.hand), ACTOR), 300);
  }
}
