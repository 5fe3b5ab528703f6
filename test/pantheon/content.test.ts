import { expect, test } from 'vitest';
import { makeRng } from '../../src/core/rng.ts';
import { checkSource, loadGame, withCells } from '../../src/index.ts';
import { observeMatches } from '../../src/lab/survey/observe.ts';
import { moveOf } from '../../src/rulesets/pantheon/moves.ts';
import { loadIcons } from '../../src/sheets/icons.ts';

const game = await loadGame('games/pantheon');
const { content, pool } = game.modes[0].ruleset;
const { mythologies, listings, encounters } = content;
const forSale = game.cards.filter(({ copies }, card) => copies > 0 && !listings[card].relic);
const units = forSale.filter(({ stats }) => 'defense' in stats);
const repeated = (texts) => texts.filter((text, at) => texts.indexOf(text) < at);

test('it has its numbers of cards, relics and encounters', () => {
  expect(units.length).toBeGreaterThanOrEqual(112);
  expect(mythologies.length).toBeGreaterThanOrEqual(6);
  expect(listings.filter(({ relic, copies }) => relic && copies > 0).length).toBeGreaterThanOrEqual(20);
  expect(encounters.length).toBeGreaterThanOrEqual(30);
  expect(encounters.filter(({ kind }) => kind === 'boss')).toHaveLength(5);
});

test.each(['', ...mythologies.map(({ id }) => id)])('"%s" has two or more cards in each of six tiers', (tribe) => {
  const inTier = (tier) => units.filter((card) => card.tribe === tribe && card.stats.tier === tier).length;
  expect([1, 2, 3, 4, 5, 6].filter((tier) => inTier(tier) < 2)).toEqual([]);
});

test('every card for sale has an ability, and no two cards have the same, whatever their keywords', () => {
  expect(forSale.filter(({ abilities }) => abilities.length === 0)).toEqual([]);
  const texts = new Map(game.abilities.map(({ id, text }) => [id, text]));
  const said = game.cards.map(({ abilities }) => abilities.map((id) => texts.get(id)).join(' '));
  expect(repeated(said.filter((text) => text !== ''))).toEqual([]);
});

test('every text fits on a card', () => {
  expect(game.cards.filter(({ text }) => text.length > 130).map(({ text }) => text)).toEqual([]);
});

test('every card and encounter has a picture and a line of flavour of its own', () => {
  const all = [...game.cards, ...encounters];
  expect(all.filter(({ art, flavor }) => !loadIcons().has(art) || flavor === '').map(({ id }) => id)).toEqual([]);
  expect(repeated(all.map(({ art }) => art))).toEqual([]);
  expect(repeated(all.map(({ flavor }) => flavor))).toEqual([]);
});

test('every ability of every card, relic and horror has an effect in some run', () => {
  const idle = new Set(game.abilities.map(({ id }) => id));
  const observe = (ruleset, planted, first) => {
    const series = { bot: 'hard', seed: 'every ability', logged: true, planted, first, count: planted.length };
    for (const { activity } of observeMatches(ruleset, series)) for (const id of activity.effective) idle.delete(id);
  };
  observe(game.modes.at(-1).ruleset, [pool[0]], 0);
  for (let round = 0; round < 40 && idle.size > 0; round++) {
    const waiting = pool.filter((card) => game.cards[card].abilities.some((id) => idle.has(id)));
    observe(game.modes[0].ruleset, waiting.length > 0 ? waiting.slice(0, 20) : pool.slice(0, 5), 20 * round);
  }
  expect([...idle]).toEqual([]);
});

const COLUMNS = ['trigger', 'effect', 'values', 'location', 'position', 'filter', 'condition', 'modifiers'];

/** The text of a card whose ability is replaced by this row, or else what is wrong with it. */
function outcomeOf(card, typed) {
  const row = game.source.sheets.find(({ name }) => name === 'abilities').rows.findIndex(([id]) => id === card) + 1;
  const edits = COLUMNS.map((column, at) => ({ sheet: 'abilities', row, column, value: typed.split('¦')[at] ?? '' }));
  const checked = checkSource(withCells(game.source, edits));
  return checked.game?.cards.find(({ id }) => id === card).text ?? checked.problems[0].message;
}

test.each([
  ['this attacks¦buff¦1|1¦¦this¦¦¦permanent|limit 2', 'When this attacks (twice per fight): gain +1/+1 permanently.'],
  ['this dies¦grant¦shield¦my board¦random¦not shield', 'give Shield to a random friendly unit without Shield.'],
  ['friend bought¦buff¦1|1¦¦cause¦¦norse', 'When you buy a Norse unit: give it +1/+1.'],
  ['reroll¦buff shops¦1 attack¦¦¦¦¦every 2', 'Every 2nd time you reroll: your shop gets +1 attack for the rest of'],
  ['this sold¦buff¦this.atk|this.def¦¦behind', "When sold: add this card's stats to the unit to its right."],
  ['turn end¦buff¦25% of target.atk attack¦¦this', "raise this card's attack by 25%."],
  ['this played¦choose¦¦¦¦tier = me.tier', "choose one of 3 random cards of your shop's tier"],
  ['this dies¦summon¦random¦¦¦greek and tier <= 3', 'summon a random Greek unit of tier 3 or lower.'],
  ['turn end¦heal¦1¦me¦¦¦me.gold >= 2', 'if you have 2 or more gold: regain a life.'],
  ['turn end¦damage¦1¦enemy board', 'location: there is no enemy in the shop.'],
  ['enemy played¦gain¦1', 'trigger: the enemy never shops or plays cards.'],
  ['this dies¦summon¦toad¦¦¦¦¦permanent', 'modifiers: what "summon" does in a combat cannot be kept'],
  ['this attacks¦buff¦1|1¦¦this¦¦¦this turn', 'modifiers: "this turn" has no meaning in a pantheon game.'],
  ['friend ahead bought¦gain¦1', 'trigger: that card is not on the board then'],
])('%s', (typed, outcome) => {
  expect(outcomeOf('satyr', typed)).toContain(outcome);
});

test.each(['friend ahead dies¦gain¦1', 'turn end¦devour¦¦shop¦first'])('a relic cannot have %s', (typed) => {
  expect(outcomeOf('aegis', typed)).toContain('a relic has no body');
});

test('what is promised to the shop is on every card that comes into it', () => {
  const { ruleset } = game.modes[0];
  const card = game.cards.findIndex(({ id }) => id === 'market-charter');
  const state = ruleset.start({ trial: { card, seat: 0, holds: true } }, makeRng('charter'));
  const gains = () =>
    ruleset
      .view(state)
      .shop.map((unit) =>
        unit.stats.slice(0, 2).map((stat, at) => stat - content.catalogue.cards[unit.card].numbers[at]),
      );
  expect(gains()).toEqual(new Array(3).fill([1, 2]));
  ruleset.apply(state, 0, moveOf({ kind: 'reroll' }));
  expect(gains()).toEqual(new Array(3).fill([1, 2]));
});
