/** Checks that the cards hidden from a viewer have no bearing on what that viewer is shown. */
import { expect } from 'vitest';
import { addUnit, cardIn } from '../../src/abilities/play/table.ts';
import { DECK, HAND, overwriteUnit } from '../../src/abilities/play/unit.ts';
import { pick } from '../../src/core/rng.ts';

/** Whether the rules make what this row does depend, for all to see, on which cards are hidden. */
function reveals({ effect, location, position, filter, condition }) {
  const hidden = /hand|deck|same/.test(location + position) || /discard|recruit/.test(effect);
  const picky = `${filter}${condition}` !== '';
  if (effect === 'draw') return picky;
  return (
    hidden &&
    (/copy|discard|recruit/.test(effect) || /chosen|random/.test(position) || (effect === 'transform' && picky))
  );
}

/** A copy in which the cards of each deck are units, so that they can be followed. */
function traceable(ruleset, state) {
  const copy = ruleset.clone(state);
  for (const [owner, side] of copy.table.sides.entries()) {
    side.deck = side.deck.map((entry) =>
      typeof entry === 'number'
        ? addUnit(copy.table, { ...ruleset.catalogue.printed[entry], owner, zone: DECK })
        : entry,
    );
  }
  return copy;
}

const isHeld = ({ zone }) => zone === HAND || zone === DECK;

function shown(ruleset, state, log, viewer, whole) {
  const passed = log.findIndex(({ type }) => type === 'passed');
  const events = log
    .slice(0, whole || passed < 0 ? undefined : passed)
    .flatMap((event) => ruleset.redact(event, viewer) ?? []);
  // Where a card must be played, having none to play is there for all to see.
  return whole ? { events, view: { ...ruleset.view(state, viewer), playsLeft: 0 } } : { events };
}

/**
 * Makes a move twice: as things are, and with other cards in place of those that stay hidden from the viewer.
 * Gives whether the two could be compared.
 */
export function expectNoLeak(ruleset, rows, state, [seat, move], viewer, rng) {
  const [real, other] = [traceable(ruleset, state), traceable(ruleset, state)];
  const [realLog, otherLog] = [[], []];
  ruleset.apply(real, seat, move, realLog);
  for (const event of realLog.flatMap((secret) => ruleset.redact(secret, viewer) ?? [])) {
    const named = Object.values({ ...event, origin: event.cause?.unit }).filter(
      (part) => typeof part?.card === 'number',
    );
    const secrets = named.filter(({ zone, seat: owner }) => zone === 'deck' || (zone === 'hand' && owner !== viewer));
    // Everyone saw a card leave the board or the discard pile.
    if (event.type !== 'returned') expect(secrets).toEqual([]);
  }

  for (const unit of other.table.units.slice(0, other.table.made)) {
    const { id, owner, zone } = unit;
    if (owner === viewer || !isHeld(unit) || !isHeld(real.table.units[id])) continue;
    const card = pick(
      rng,
      ruleset.pool.filter((one) => one !== cardIn(unit)),
    );
    overwriteUnit(unit, { ...ruleset.catalogue.printed[card], owner, zone });
  }
  const asking = state.table.queue[state.table.head];
  ruleset.apply(other, seat, move, otherLog);
  const acted = new Set([...realLog, ...otherLog].map((event) => event.cause?.ability));
  acted.add(asking && ruleset.catalogue.bindings[asking.binding].ability.id);
  const told = (row) => Object.values(row).join().includes('count(my hand') || (acted.has(row.id) && reveals(row));
  const choosing = [state, real, other].some(
    ({ table }) =>
      table.choice?.seat === viewer && table.choice.options.some((unit) => isHeld(unit) && unit.owner !== viewer),
  );
  if (choosing || rows.some(told) || real.outcome?.aborted || other.outcome?.aborted) return false;

  const [passes, otherPasses] = [realLog, otherLog].map((log) => log.filter(({ type }) => type === 'passed').length);
  const whole = passes === otherPasses;
  expect(shown(ruleset, other, otherLog, viewer, whole)).toEqual(shown(ruleset, real, realLog, viewer, whole));
  return true;
}
