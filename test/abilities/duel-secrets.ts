/** Checks that the cards a duellist has not yet played have no bearing on what anyone else is shown. */
import { expect } from 'vitest';
import { overwriteUnit } from '../../src/abilities/play/unit.ts';
import { shuffle } from '../../src/core/rng.ts';
import { playerAt, sealedPlace } from '../../src/rulesets/fantasy/duel/state.ts';

/** Whether the rules make what this row does depend, for all to see, on which cards are hidden. */
function reveals({ condition, values, filter, location, position }) {
  const hidden = /hand|deck/.test(location);
  return (
    /count\(\w+ (hand|deck)/.test(condition + values + filter) ||
    // Hidden cards compete for the pick with ones in sight, or decide how much luck is used up.
    (hidden && (/random/.test(position) || (location.includes('|') && /first|last|est /.test(position))))
  );
}

/**
 * Finishes a round twice: as things are, and with other cards in place of those that `seat`, which has sealed its
 * move, has never shown. Gives whether the two could be compared.
 */
export function expectNoDuelLeak(duel, rows, state, seat, reply, viewer, rng) {
  const [real, other] = [duel.clone(state), duel.clone(state)];
  const player = playerAt(other, seat);
  const played = duel.view(state, viewer).history.map((plays) => plays[seat].card);
  const strangers = shuffle(
    rng,
    duel.pool.filter((card) => !player.deck.includes(card)),
  );
  for (const [place, card] of player.deck.entries()) {
    if (played.includes(card) || place === sealedPlace(player)) continue;
    player.deck[place] = strangers[place];
    for (const unit of [duel.stage.unitAt(other, seat, place), duel.stage.lastSeen(other, seat, place)])
      overwriteUnit(unit, { ...duel.stage.catalogue.printed[strangers[place]], owner: seat, zone: unit.zone });
  }
  const [shown, otherShown] = [real, other].map((copy) => {
    const frames = [];
    const push = (secret) => {
      const event = duel.redact(secret, viewer);
      if (event !== undefined)
        frames.push({ event, text: duel.describe(event, viewer), view: duel.view(copy, viewer) });
    };
    duel.apply(copy, 1 - seat, reply, { push });
    return frames;
  });
  for (const { event } of shown) {
    if (event.unit?.seat === seat) expect(['board', 'player']).toContain(event.unit.zone);
  }
  const faceUp = shown.find(({ event }) => event.type === 'revealed').event.plays.map(({ card }) => card);
  // What befalls a card out of sight is not shown until it is played again.
  const resting = ({ seen }) => seen[seat].flatMap(({ card, record }) => (card === faceUp[seat] ? [] : record));
  for (const { view } of shown) expect(resting(view)).toEqual(resting(duel.view(state, viewer)));
  if (rows.some((row) => faceUp.includes(row.card) && reveals(row))) return false;
  expect(otherShown).toEqual(shown);
  return true;
}
