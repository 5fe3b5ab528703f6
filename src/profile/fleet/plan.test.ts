import { expect, test } from 'vitest';
import { armada, fleet } from '../../../test/armada-games.ts';
import { Match } from '../../match/match.ts';
import { flagshipCode } from '../../rulesets/armada/fleet/code.ts';
import { editFlagship, editMakingRoom } from '../../rulesets/armada/fleet/editor.ts';
import { parseProfile, profileText } from '../format.ts';
import { NEW_PROFILE } from '../profile.ts';
import { summarise } from '../summary.ts';
import { chosenDeck, deckNameFault, fleetDeckAdvice, freeDeckName, saveFleetDeck } from './decks.ts';
import { energySources } from './energy.ts';
import { changePlan, FORMATS, ladderDuel, plannedDuel, planOf, rematch } from './plan.ts';
import { flagshipOf, progressIn, standingOf } from './progress.ts';

const port = { key: 'armada', fleet };
const fresh = progressIn(NEW_PROFILE, port);
const planned = (plan) => progressIn(parseProfile(profileText(changePlan(NEW_PROFILE, port, plan))), port);
const [first, second] = fleet.starters.map(({ name, cards }) => ({ name, cards, gems: [] }));
const design = flagshipOf(fleet, fresh);

test('each format deals, and is counted under its teams, faction and cards', () => {
  const summaries = [...FORMATS.keys()].map((format) =>
    summarise(
      'armada',
      armada,
      new Match(armada, { ...plannedDuel(fleet, planned({ format })), seed: '1' }).replay(),
      1,
    ),
  );
  expect(summaries.map(({ groups }) => groups.format[0])).toEqual([
    '1 v 1',
    '1 v 2',
    '2 v 2',
    '1 v 1 v 1',
    '1 v 1 v 1 v 1',
  ]);
  expect(summaries[0]).toMatchObject({ groups: { faction: ['reavers'] }, deck: first.cards });
});

test("each seat gets its own bot and deck, and the ally a friend's flagship", () => {
  const enemies = [
    { bot: 'medium', deck: second.name },
    { bot: 'a bot that has gone', deck: 'a deck that has gone' },
  ];
  const plan = { format: '2 v 2', ally: { bot: 'expert', deck: first.name }, enemies };
  expect(plannedDuel(fleet, planned(plan))).toMatchObject({
    players: ['person', 'medium', 'expert', 'easy'],
    setup: { teams: [1, 2, 1, 2], presets: [null, 1, 0, null] },
  });
  const { setup } = plannedDuel(fleet, planned({ ...plan, code: flagshipCode(design) }));
  expect(setup).toMatchObject({ presets: [null, 1, null, null], loadouts: [{}, null, { flagship: design }, null] });
});

test('with a friend in a seat, nobody brings a loadout, even to a rematch', () => {
  const plan = { format: '2 v 2', ally: { bot: 'person', deck: '' }, starter: second.name, code: flagshipCode(design) };
  const duel = plannedDuel(fleet, planned(plan));
  expect(duel.players).toEqual(['person', 'easy', 'person', 'easy']);
  expect(duel.setup).toMatchObject({ presets: [1, null, null, null], loadouts: [null, null, null, null] });
  expect(rematch(armada, fresh, duel)).toEqual(duel);
});

test('a bad code stops only a duel that would use it', () => {
  expect(() => plannedDuel(fleet, planned({ format: '2 v 2', code: 'AF1-oops' }))).toThrow(/mistyped/);
  expect(plannedDuel(fleet, planned({ format: '2 v 2', mode: 'patrol', code: 'AF1-oops' })).mode).toBe('patrol');
  expect(planOf(fleet, planned({ format: 'unheard of' })).format).toBe('1 v 1');
});

test('a rematch leaves out a mercenary that has gone', () => {
  const mercenary = { id: 'one', card: 'scrap-skiff', name: 'Grim', attack: 1, defense: 0, modules: [] };
  const hired = { ...fresh, mercenaries: [mercenary], mercenary: 'one' };
  for (const last of [plannedDuel(fleet, hired), ladderDuel(armada, hired, 1)]) {
    const [{ mercenary: brought, ...own }, other] = last.setup.loadouts;
    expect(brought).toEqual(mercenary);
    expect(rematch(armada, fresh, last).setup.loadouts).toEqual([own, other]);
  }
});

test('saving a deck never changes which is in use', () => {
  for (const deck of [second, { ...first, cards: [] }])
    expect(chosenDeck(fleet, progressIn(saveFleetDeck(NEW_PROFILE, port, deck), port)).name).toBe(first.name);
});

test("no deck can take another's name", () => {
  const progress = { ...fresh, decks: [{ ...first, name: `${first.name} 2` }] };
  expect(deckNameFault(fleet, progress, second.name.toUpperCase(), first.name)).toMatch(/Another deck/);
  expect(deckNameFault(fleet, progress, first.name.toUpperCase(), first.name)).toBeUndefined();
  expect(freeDeckName(fleet, progress, `${first.name} 2`)).toBe(`${first.name} 3`);
});

test('advice names a mercenary that the deck cannot pay for', () => {
  const advise = (card) => {
    const mercenaries = [{ id: 'm', card, name: 'Stray', attack: 1, defense: 1, modules: [] }];
    return fleetDeckAdvice(fleet, { ...fresh, mercenaries, mercenary: 'm' }, first);
  };
  expect(advise('picket-cutter')).toEqual(['Stray needs blue energy, and Cinder Reavers makes none.']);
  expect(advise('fireship')).toEqual([]);
});

test('advice names a colour that nothing makes, and a want of energy', () => {
  const advise = (cards) => fleetDeckAdvice(fleet, fresh, { ...first, cards });
  for (const { cards } of fleet.starters) expect(advise(cards)).toEqual([]);
  expect(advise([...first.cards, 'picket-cutter', 'sun-clipper'])).toEqual([
    'Nothing here makes blue energy, so 2 cards cannot be played.',
  ]);
  expect(advise([...first.cards, 'picket-cutter', 'solar-array'])).toEqual([]);
  const sources = energySources(fleet, first.cards);
  expect(advise(first.cards.map((id) => (sources.includes(id) ? 'scrap-skiff' : id)))).toEqual([
    expect.stringContaining('0 energy sources'),
  ]);
});

test('making room for an ability gives up no more defense than it must, and lifts no bar', () => {
  const standing = standingOf(fresh);
  expect(editFlagship(fleet, design, standing, { add: 'charge' }).refusal).toMatch(/over the budget/);
  const roomy = editMakingRoom(fleet, design, standing, { add: 'charge' }).design;
  expect(roomy.modules).toEqual([{ id: 'charge', rank: 1 }]);
  expect(roomy.attack + roomy.defense).toBeLessThan(design.attack + design.defense);
  const sturdier = editFlagship(fleet, roomy, standing, { set: { defense: roomy.defense + 1 } });
  expect(roomy.defense === design.defense || sturdier.refusal !== undefined).toBe(true);
  expect(editMakingRoom(fleet, design, standing, { add: 'poison' }).refusal).toMatch(/barred/);
});
