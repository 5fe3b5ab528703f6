/** Random Skirmish games, whose abilities are put together from the vocabulary's own definitions. */
import fc from 'fast-check';
import { EFFECTS } from '../../src/abilities/effects/effects.ts';
import { HOLDERS } from '../../src/abilities/expressions/holders.ts';
import { COMPARISONS } from '../../src/abilities/expressions/operators.ts';
import { LOCATIONS } from '../../src/abilities/locations.ts';
import { MODIFIERS } from '../../src/abilities/modifiers.ts';
import { GONE } from '../../src/abilities/play/unit.ts';
import { ABILITY_COLUMNS } from '../../src/abilities/reading/row.ts';
import { GROUPS, PICKS } from '../../src/abilities/targets.ts';
import { MOMENTS, SUBJECTS } from '../../src/abilities/triggers.ts';
import { SKIRMISH_WORDS } from '../../src/rulesets/skirmish/dialect.ts';

export const of = (...words) => fc.constantFrom(...words);
export const join = (glue, ...parts) =>
  fc.tuple(...parts).map((texts) => texts.filter((text) => text !== '').join(glue));
export const between = (min, max) => fc.integer({ min, max }).map(String);
export const mostly = (usual, rare, weight = 3) => fc.oneof({ arbitrary: usual, weight }, rare);
export const seldom = (rare, weight = 3) => mostly(of(''), rare, weight);

const CARDS = 6;
const cardId = between(1, CARDS - 1).map((at) => `c${at}`);
const keyword = of(...SKIRMISH_WORDS.keywords);
const tribeTest = of('tribe = beast', 'tribe != beast', 'tribe = origin.tribe', 'type = monster', 'id = c1');

function expressions({ foe, amount: hasAmount }) {
  const holders = Object.keys(HOLDERS).filter((holder) => holder !== 'foe' || foe);
  const piles = SKIRMISH_WORDS.locations.filter((word) => / (board|hand|deck|discard)/.test(word));
  const term = fc.oneof(
    join('.', of('num'), of(...holders), of('def', 'max_def', 'damage')),
    of('num.origin.atk', 'num.target.atk', 'num.cause.cost', 'num.turn.count', hasAmount ? 'num.event.amount' : '1'),
    of(...piles).map((pile) => `num.${pile.replace(' ', '_')}.count`),
    join(', ', of('count(all boards', 'count(my hand', 'count(enemy discard'), tribeTest).map((text) => `${text})`),
  );
  const number = mostly(between(0, 3), of('7', '999999999'), 12);
  const worked = fc.oneof(
    term,
    of('random(0, 3)', '50% of origin.atk', 'highest(all boards, attack)', 'total(my hand, cost)'),
    join(' ', term, of('+', '-', '*', '/'), fc.oneof(term, between(1, 3))),
    fc.tuple(of('min', 'max'), term, number).map(([call, a, b]) => `${call}(${a}, ${b})`),
  );
  const simple = fc.oneof(
    tribeTest,
    of('damaged'),
    join(' = ', of('keyword'), keyword),
    join(' ', fc.oneof(of('attack', 'def', 'cost'), term), of(...Object.keys(COMPARISONS)), between(0, 3)),
  );
  const test = mostly(simple, join(' ', simple, of('and', 'or', 'and not'), simple));
  const amount = mostly(number, worked, 2);
  return {
    amount,
    signed: mostly(
      amount,
      amount.map((text) => `-(${text})`),
      2,
    ),
    test,
  };
}

/** By effect: what may go in `values`. A new effect needs a line here. */
const valuesOf = ({ amount, signed }) => ({
  damage: amount,
  heal: amount,
  destroy: of(''),
  stun: seldom(amount),
  buff: mostly(join(' | ', signed, signed), join(' ', signed, of('attack', 'defense'))),
  'set stats': mostly(join(' | ', amount, amount), join(' ', amount, of('attack', 'defense'))),
  grant: join(' | ', keyword, seldom(keyword)),
  remove: keyword,
  'change cost': signed,
  'modify damage': join(' ', signed, of('taken', 'dealt')),
  equip: join(' ', of('Charm | -1', 'Charm | +2'), of('taken', 'dealt')),
  'swap stats': of('', 'attack', 'defense'),
  'steal stats': join(' | ', amount, amount),
  devour: of(''),
  summon: join(' | ', mostly(cardId, of('random')), seldom(mostly(amount, join(' | ', amount, amount, amount)))),
  revive: seldom(between(1, 2)),
  recruit: seldom(between(1, 2)),
  copy: of('', 'board', 'hand'),
  transform: mostly(cardId, of('random')),
  'take control': of(''),
  silence: of(''),
  draw: seldom(amount, 1),
  create: join(' | ', mostly(cardId, of('c0', 'random'), 1), seldom(amount)),
  choose: of('', 'beast'),
  discard: seldom(between(1, 2)),
  'return to hand': of(''),
  gain: signed,
  'repeat ability': of(...SKIRMISH_WORDS.moments.filter((word) => !/passive|activated/.test(word))),
});

function rowFor(moment, effect) {
  const passive = moment.word === 'passive';
  const { amount, signed, test } = expressions(moment);
  const players = effect.reach === 'players';
  const reachable = LOCATIONS.filter(({ places }) =>
    places.every(({ zone }) => (players ? 1 : effect.reach & ~(1 << GONE)) & (1 << zone)),
  );
  const place = mostly(of(...reachable.map(({ word }) => word)), of(...SKIRMISH_WORDS.locations), 20);
  const pick = of(...Object.keys(PICKS)).chain((word) =>
    join(' ', of(word), /^(highest|lowest)$/.test(word) ? of('attack', 'defense', 'cost') : of('', '', '2')),
  );
  const group = of(
    ...Object.keys(GROUPS).filter((word) => !/all|others|same/.test(word) && (word !== 'foe' || moment.foe)),
  );
  const suits = { or: false, required: moment.word === 'played', 'this turn': effect.layered === true };
  const details = {
    repeat: mostly(of('2'), amount, 1),
    limit: between(1, 2),
    every: between(2, 3),
    chance: of('50%'),
    cost: between(1, 2),
  };
  const modifier = of(...Object.keys(MODIFIERS).filter((word) => suits[word] ?? true)).chain((word) =>
    join(' ', of(word), details[word] ?? of('')),
  );
  const aim = fc.oneof(
    fc.record({
      location: join(' | ', place, seldom(place)),
      position: players ? seldom(group, 8) : of('', 'all', 'others'),
    }),
    players
      ? fc.record({ location: place, position: of('') })
      : fc.record({ location: place, position: join(' | ', seldom(of('others')), pick) }),
    fc.record({ location: seldom(place, 8), position: players ? of('', 'this', 'cause') : group }),
  );
  const cells = fc.record({
    trigger: moment.hasSubject
      ? join(' ', mostly(of('this'), of(...SUBJECTS.map(({ word }) => word)), 1), of(moment.word))
      : of(moment.word),
    condition: seldom(test),
    effect: of(effect.word),
    values: valuesOf({ amount, signed })[effect.word],
    filter: seldom(test),
    modifiers: passive ? of('') : join(' | ', seldom(modifier, 1), seldom(modifier, 15)),
  });
  // Most rows keep clear of the commonest refusals, so that there is something to play.
  const tamed = (made) => ({
    ...made,
    ...(effect.word === 'choose' && { location: '', position: '' }),
    ...(effect.filtersCards && /^c\d/.test(made.values) && { filter: '' }),
    ...(/^(me|enemy|all players)$/.test(made.location) && !players && { position: '', filter: '' }),
  });
  return fc
    .tuple(
      cells,
      aim,
      mostly(
        of(tamed),
        of((made) => made),
        8,
      ),
    )
    .map(([some, more, finish]) => finish({ ...some, ...more }));
}

const moments = MOMENTS.filter(({ word }) => SKIRMISH_WORDS.moments.includes(word));
const effectsFor = (moment) =>
  EFFECTS.filter(({ layered, needsShop }) => !needsShop && (layered || moment.word !== 'passive'));
const rowAt = (moment) => of(...effectsFor(moment)).chain((effect) => rowFor(moment, effect));
const row = of(moments[0], moments[0], ...moments).chain(rowAt);

/** A row, and another for the same targets. */
const pair = of(...moments.filter(({ word }) => !/passive|activated/.test(word)))
  .chain((moment) => fc.tuple(rowAt(moment), rowAt(moment), mostly(of('same'), of('same | adjacent'))))
  .map(([first, next, position]) => [first, { ...next, trigger: first.trigger, location: '', position }]);
/** Two rows, of which one happens. */
const options = pair.map(([first, next]) => [
  { ...first, modifiers: '' },
  { ...next, condition: first.condition, position: 'this', modifiers: 'or' },
]);
const spellRows = fc.array(
  rowAt(moments[0]).filter(
    ({ trigger, position }) => trigger === 'this played' && !/this|cause|adj|ahead|behind|opp/.test(position),
  ),
  { minLength: 1, maxLength: 2 },
);

const flag = of('yes', 'no');
const settings = fc.record({
  'starting health': between(1, 15),
  'starting hand': between(0, 5),
  'second player cards': between(0, 1),
  'second player mana': between(0, 1),
  'hand limit': seldom(between(1, 5), 1),
  'board limit': seldom(between(1, 5), 1),
  'draws per turn': mostly(between(1, 2), of('0'), 20),
  'plays per turn': of('1', '2', 'unlimited'),
  'max mana': mostly(between(2, 6), of('none'), 8),
  'starting mana': between(0, 3),
  'mana per turn': between(1, 2),
  'strike back': flag,
  'damage stays': flag,
  'attack past monsters': flag,
  'optional plays': flag,
  'optional attacks': flag,
  'empty deck': of('nothing', 'fatigue', 'loss'),
  decks: of('list', 'sheet', 'random', 'draft'),
  'deck size': between(1, CARDS),
});

const card = fc.record({
  attack: between(0, 3),
  defense: mostly(between(1, 4), of('0'), 10),
  cost: between(0, 2),
  keywords: seldom(keyword, 1),
  rows: mostly(fc.array(row, { minLength: 1, maxLength: 2 }), mostly(pair, options)),
});

export const randomGame = fc.record({
  seed: fc.nat().map(String),
  settings,
  spellRows,
  cards: fc.array(card, { minLength: CARDS, maxLength: CARDS }),
});

/** Each row with its id, and the card that has it. */
export const rowsOf = ({ cards, spellRows }) =>
  cards.flatMap(({ rows }, card) =>
    (card === 0 ? spellRows : rows).map((cells, slot) => ({ ...cells, id: `a${card}-${slot}`, card })),
  );

/** The game's sheets, with only these rows of abilities. The first card is a spell, and the last a token. */
export function sheetsOf({ settings, cards }, rows) {
  const cardRows = cards.map(({ attack, defense, cost, keywords }, at) => [
    `c${at}`,
    ...(at === 0 ? ['spell', '', ''] : ['monster', attack, defense]),
    cost,
    keywords,
    at % 2 === 0 ? '' : 'beast',
    at === CARDS - 1 ? '0' : '2',
    rows.flatMap(({ id, card }) => (card === at ? id : [])).join('|'),
  ]);
  const sheets = {
    settings: [['setting', 'value'], ['ruleset', 'skirmish'], ...Object.entries(settings)],
    cards: ['id type attack defense cost keywords tribe copies abilities'.split(' '), ...cardRows],
    abilities: [ABILITY_COLUMNS, ...rows.map((cells) => ABILITY_COLUMNS.map((column) => cells[column]))],
    decks: [['deck', 'card', 'copies'], ...[0, 1, 2, 3, 4].map((at) => [at < 2 ? 'One' : 'Two', `c${at}`, '3'])],
  };
  return { sheets: Object.entries(sheets).map(([name, cells]) => ({ name, file: name, rows: cells })) };
}
