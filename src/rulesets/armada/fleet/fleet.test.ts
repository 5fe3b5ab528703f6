import { describe, expect, test } from 'vitest';
import { armada, edited, fleet } from '../../../../test/armada-games.ts';
import { below, makeRng, pick } from '../../../core/rng.ts';
import { Match } from '../../../match/match.ts';
import { scoreShip } from '../score/ship.ts';
import { flagshipCode, readFlagshipCode, sealCode } from './code.ts';
import { editFlagship, firstFlagship, refitFlagship } from './editor.ts';
import { flagshipFaults, medalsOf, priceFlagship } from './flagship.ts';
import { fleetOf } from './fleet.ts';
import { allyLoadout, checkLoadout } from './loadout.ts';
import { mercenaryFaults, priceMercenary, rollMercenary } from './mercenary.ts';
import { outfit } from './outfit.ts';
import { levelAt } from './rank.ts';

const NOVICE = { level: 1, totals: {} };
const first = firstFlagship(fleet, NOVICE);
const small = editFlagship(fleet, first, NOVICE, { set: { attack: 2, defense: 8 } }).design;
const deck = fleet.starters[0].cards;
const modules = [...fleet.modules.keys()];
const ODD = [-1, 0.5, Number.NaN, Number.POSITIVE_INFINITY, 1e9];

/** Judged apart from the editor: by the `score` command's own reading, and the budget as the rules give it. */
function expectWithinBudget({ attack, defense, cost, modules: fittings }, level) {
  const abilities = fittings.map(({ id, rank }) => (fleet.modules.get(id).ranks.length > 1 ? `${id} ${rank}` : id));
  expect(scoreShip(armada, { attack, defense, cost, abilities }).finalScore).toBeLessThanOrEqual(280 + 20 * level);
  expect(fittings.filter(({ id }) => fleet.modules.get(id).flagship === 'no')).toEqual([]);
}

function randomEdit(design, rng) {
  const number = (near) => (below(rng, 10) === 0 ? pick(rng, ODD) : near - 2 + below(rng, 7));
  const at = below(rng, design.modules.length + 1);
  return pick(rng, [
    { set: { attack: number(design.attack) } },
    { set: { defense: number(design.defense) } },
    { set: { cost: number(design.cost - 1) } },
    { set: { tint: number(357), flip: !design.flip, picture: pick(rng, fleet.cards).id } },
    { set: { colors: Array.from({ length: below(rng, 4) }, () => pick(rng, fleet.factions).id) } },
    { set: { name: pick(rng, ['Ærø 🚀 "x", <b>', ' a\n b ', '', '-', 'x'.repeat(25), '\ud800', '#REF!']) } },
    { add: pick(rng, [...modules, 'nothing']) },
    { remove: at },
    { at, rank: number(design.modules[at]?.rank ?? 1) },
  ]);
}

describe('the editor', () => {
  test.each([1, 15, 120])(
    'at level %i, no run of edits passes the budget, and each design survives its code',
    (level) => {
      const rng = makeRng(`edits ${level}`);
      let design = first;
      let [made, closest] = [0, 0];
      for (let step = 0; step < 500; step++) {
        const result = editFlagship(fleet, design, { level }, randomEdit(design, rng));
        if (result.design === undefined) continue;
        design = result.design;
        made++;
        closest = Math.max(closest, priceFlagship(fleet, design, level).finalScore / (280 + 20 * level));
        expectWithinBudget(design, level);
        if (step % 5 === 0) expect(readFlagshipCode(fleet, flagshipCode(design), { level })).toEqual({ design });
      }
      expect(made).toBeGreaterThan(100);
      expect(closest).toBeGreaterThan(0.95);
    },
  );

  test.each([
    [{ set: { attack: 10, defense: 2 } }, 'A score of 301 is 1 over the budget of 300 at level 1.'],
    [{ set: { cost: 5 } }, 'Its cost must be from 0 to 4.'],
    [{ add: 'poison' }, 'Poison is barred from flagships.'],
    [{ add: 'command' }, 'Fleet Command is locked. Reach level 5.'],
    [{ add: 'rally' }, 'Rally is locked. Duels won with an ally: 0 of 3.'],
    [{ set: { modules: Array(2).fill({ id: 'resist', rank: 1 }) } }, 'A flagship may have Resist only once.'],
    [{ set: { modules: Array(9).fill({ id: 'resist', rank: 1 }) } }, 'A card may have 8 abilities at most.'],
    [{ set: { name: ' ' } }, 'Give it a name.'],
  ])('says why it refuses %j', (edit, refusal) => {
    expect(editFlagship(fleet, small, NOVICE, edit)).toEqual({ refusal });
  });

  test('a picture must be collected, and not a legend', () => {
    const [legend, common, other] = ['legend', 'common', 'elite'].map(
      (rarity) => fleet.cards.find((card) => card.rarity === rarity).id,
    );
    const standing = { level: 1, collected: new Set([legend, common]) };
    const allowed = (picture) => editFlagship(fleet, small, standing, { set: { picture } }).design !== undefined;
    expect([legend, common, other].map(allowed)).toEqual([false, true, false]);
  });

  test('the cost follows the score, and assemble grows with the hull', () => {
    const dear = editFlagship(fleet, small, NOVICE, { set: { cost: 2 } }).design;
    const grown = editFlagship(fleet, dear, NOVICE, { set: { attack: 8 } }).design;
    expect(grown.cost).toBe(4);
    expect([dear, grown].map((design) => priceFlagship(fleet, design, 1).assemble)).toEqual([2, 3]);
  });

  test('a design that the sheets have outgrown is trimmed to fit', () => {
    const old = {
      ...first,
      name: 'Old',
      attack: 30,
      modules: [
        { id: 'gone', rank: 1 },
        { id: 'resist', rank: 2 },
      ],
    };
    const trimmed = refitFlagship(fleet, old, NOVICE);
    expect(trimmed).toMatchObject({ name: 'Old', modules: [{ id: 'resist', rank: 2 }] });
    expect(flagshipFaults(fleet, trimmed, NOVICE)).toEqual([]);
  });
});

describe('share codes', () => {
  const design = {
    ...small,
    name: 'Wren',
    picture: '',
    colors: ['reavers'],
    tint: 200,
    modules: [{ id: 'resist', rank: 2 }],
  };
  const code = flagshipCode(design);

  test('one from the first release still opens, even wrapped, and after the sheets are reordered', () => {
    const reordered = fleetOf(edited({ modules: ([header, ...rows]) => [header, ...rows.toReversed()] }).game);
    expect(code).toBe('AF1-CIBpGAkmsnOB63s_FB3ys8HC3CyDlDuDbb29');
    expect(readFlagshipCode(reordered, ` ${code.slice(0, 9)}\n${code.slice(9)} `, NOVICE)).toEqual({ design });
  });

  test("it is held to the reader's level", () => {
    const big = editFlagship(fleet, first, { level: 40 }, { set: { attack: 15 } }).design;
    expect(readFlagshipCode(fleet, flagshipCode(big), { level: 40 }).design).toEqual(big);
    expect(readFlagshipCode(fleet, flagshipCode(big), NOVICE).refusal).toContain('over the budget of 300');
    expect(readFlagshipCode(fleet, code.replace('AF1', 'AF2'), NOVICE).refusal).toContain('newer Cardwright');
  });

  test('no slip of one letter is read as a flagship', () => {
    const slips = [...code].flatMap((letter, at) =>
      ['', 'A', 'z', letter + letter].map((put) => code.slice(0, at) + put + code.slice(at + 1)),
    );
    for (const slip of [...slips, '', 'AF1-', 'x'.repeat(1e5)].filter((one) => one !== code))
      expect(readFlagshipCode(fleet, slip, NOVICE).design, slip).toBeUndefined();
  });

  test('no code with a right check but any numbers passes the budget', () => {
    const rng = makeRng('forged');
    let accepted = 0;
    for (let tries = 0; tries < 400; tries++) {
      const fittings = Array.from({ length: below(rng, 3) }, () => ({ id: pick(rng, modules), rank: below(rng, 4) }));
      const forged = {
        ...design,
        attack: below(rng, 12),
        defense: below(rng, 30),
        cost: below(rng, 6),
        modules: fittings,
      };
      const noise = Array.from({ length: below(rng, 20) }, () => below(rng, pick(rng, [2, 40, 2 ** 30])));
      for (const read of [flagshipCode(forged), sealCode(noise)].map((text) => readFlagshipCode(fleet, text, NOVICE))) {
        if (read.design === undefined) continue;
        accepted++;
        expectWithinBudget(read.design, 1);
      }
    }
    expect(accepted).toBeGreaterThan(40);
  });
});

test('levels slow down sharply at 80, and stop at 120', () => {
  const needs = [];
  for (let experience = 0; levelAt(experience).needed > 0; experience += needs.at(-1))
    needs.push(levelAt(experience).needed);
  expect([needs.length, needs[0], needs[78], needs[79]]).toEqual([119, 100, 880, 4450]);
  expect([99, 100, 1e12].map((experience) => levelAt(experience).level)).toEqual([1, 2, 120]);
});

test('medals go by facts and by level', () => {
  expect(medalsOf(fleet, { level: 10, totals: { wins: 25 } })).toEqual([
    { id: 'victor', rank: 2 },
    { id: 'veteran', rank: 1 },
  ]);
});

test('a mercenary is a stronger ship of the same cost, and never a legend', () => {
  const rng = makeRng('hire');
  const hired = Array.from({ length: 60 }, (_, id) => rollMercenary(fleet, String(id), rng));
  for (const mercenary of hired) {
    const { card, price } = fleet.blueprints.get(mercenary.card);
    expect([card.kind, card.rarity === 'legend', mercenaryFaults(fleet, mercenary)]).toEqual(['ship', false, []]);
    expect(priceMercenary(fleet, mercenary).score).toBeGreaterThan(price.score);
  }
  expect(new Set(hired.map((mercenary) => mercenary.modules.length))).toEqual(new Set([0, 1]));
});

describe('loadouts', () => {
  const mercenary = rollMercenary(fleet, 'm', makeRng('m'));
  const gem = { id: 'skirmishers-opal', level: 1 };
  const whole = { deck, flagship: first, gems: [gem], mercenary, medals: [{ id: 'victor', rank: 1 }] };

  test('a legal one is given back with its level', () => {
    expect(checkLoadout(fleet, { ...whole, level: 120 }, 1)).toEqual({ loadout: { ...whole, level: 1 }, faults: [] });
  });

  test.each([
    [{ deck: deck.slice(0, 29) }, 'Add 1 more'],
    [{ deck: [...deck, 'nothing'] }, 'no card "nothing"'],
    [{ deck: [...deck, fleet.cards.find(({ kind }) => kind === 'flagship').id] }, 'cannot be put in a deck'],
    [{ deck: 'all' }, '"deck" is missing or wrong'],
    [{ level: 120, flagship: { ...first, attack: 12, cost: 6 } }, 'over the budget of 300'],
    [{ gems: [{ ...gem, level: 2 }] }, 'A complexity of 4 is over the cap of 2'],
    [{ gems: [gem, gem] }, 'each gem only once'],
    [{ gems: [{ ...gem, level: 9 }] }, 'no gem'],
    [{ mercenary: { ...mercenary, attack: 30 } }, 'stronger than a mercenary may be'],
    [{ medals: [{ id: 'victor', rank: 4 }] }, 'medal'],
    [{ extra: { cards: [], abilities: [] } }, 'Only the computer'],
  ])('%j is refused', (changed, fault) => {
    expect(checkLoadout(fleet, { ...whole, ...changed }, 1).faults).toEqual([expect.stringContaining(fault)]);
  });

  test('a gem changes just the cards that pass its filter', () => {
    const made = outfit(fleet, { deck, gems: [gem] });
    const cheapShips = deck
      .map((id) => fleet.blueprints.get(id))
      .map(({ kind, price }) => kind === 'ship' && price.cost <= 1);
    expect(made.deck.map((id, at) => id !== deck[at])).toEqual(cheapShips);
    expect(made.cards.map(({ keywords }) => keywords.endsWith('shield 1'))).toEqual(made.cards.map(() => true));
  });

  test('the duel takes every gem, every module and many mercenaries', () => {
    const start = (...loadouts) => new Match(armada, { setup: { loadouts }, seed: 's', players: ['person', 'hard'] });
    const rng = makeRng('all');
    const gems = [...fleet.gems.values()].map(({ id }) => ({ id, level: 1 }));
    for (const { cards } of fleet.starters) start({ deck: cards, gems, mercenary: rollMercenary(fleet, 'm', rng) });
    const allowed = [...fleet.modules.values()].filter(({ flagship }) => flagship !== 'no');
    for (let at = 0; at < allowed.length; at += 8) {
      const fittings = allowed.slice(at, at + 8).map(({ id, ranks }) => ({ id, rank: ranks[0].rank }));
      const { design } = editFlagship(fleet, small, { level: 120 }, { set: { modules: fittings } });
      const view = start(allyLoadout(fleet, design, 120)).view(0);
      const { card } = view.extras.find(({ index }) => index === view.bases[0].flagship.card);
      expect(card.score).toBe(priceFlagship(fleet, design, 120).finalScore);
    }
  });
});
