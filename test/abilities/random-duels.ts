/** Random Card Fantasy games, whose abilities are put together from the words that it honours. */
import fc from 'fast-check';
import { ABILITY_COLUMNS } from '../../src/abilities/reading/row.ts';
import { FANTASY_WORDS } from '../../src/rulesets/fantasy/adventure/dialect.ts';
import { between, join, mostly, of, seldom } from './random-games.ts';

const CARDS = 8;
const stat = of('might', 'wit');
const term = fc.oneof(
  join('.', of('num.origin', 'num.foe', 'num.target', 'num.cause'), stat),
  of('num.me.points', 'num.enemy.points', 'num.turn.count', 'num.enemy_hand.count', 'count(all boards, beast)'),
  mostly(of('num.my_deck.count'), of('count(my hand, beast)', 'count(enemy deck, beast)'), 8),
);
const amount = mostly(
  mostly(between(0, 9), of('999999999'), 20),
  join(' ', term, of('+', '-', '*', '/'), between(1, 3)),
  2,
);
const signed = mostly(
  amount,
  amount.map((text) => `-(${text})`),
  1,
);
const test = fc.oneof(
  of('tribe = beast', 'tribe != foe.tribe', 'environment = forge', 'environment != forge'),
  join(' ', of('named', 'enemy_named'), of('=', '!='), stat),
  join(' ', fc.oneof(stat, term), of('<', '>='), between(1, 6)),
);

const isPlayer = (location) => /^(me|enemy|all players)$/.test(location);
const pile = of(...FANTASY_WORDS.locations.filter((word) => !isPlayer(word)));
const position = mostly(
  of('', 'others', 'first', 'last 2', 'highest might', 'lowest wit'),
  of('random', ...FANTASY_WORDS.lacks.slice(1, 3)),
  8,
);
const onCards = (effect, value) =>
  fc
    .tuple(
      join(' ', value, mostly(stat, of('all'))),
      mostly(
        fc.record({ location: join(' | ', pile, seldom(pile)), position, filter: seldom(test, 1) }),
        fc.record({ position: of('this', 'foe', 'cause', 'opposite', 'same') }),
        2,
      ),
    )
    .map(([values, aim]) => ({ effect, values, ...aim }));
const changes = fc.oneof(onCards('buff', signed), onCards('set stats', amount));
const gain = fc.record({
  effect: of('gain'),
  values: signed,
  location: of(...FANTASY_WORDS.locations.filter(isPlayer)),
});
const modifiers = seldom(
  of('this round', 'once per round', 'limit 1', 'limit 2', 'chance 50%', 'repeat 2', 'cost 1'),
  1,
);

const row = of(...FANTASY_WORDS.moments)
  .chain((moment) =>
    fc.tuple(
      fc.record({
        trigger: /passive|turn/.test(moment) ? of(moment) : join(' ', of('this', 'this', 'enemy', 'any'), of(moment)),
        condition: seldom(test),
        modifiers: moment === 'passive' ? of('') : modifiers,
      }),
      moment === 'passive' ? changes : mostly(changes, gain),
    ),
  )
  .map(([when, what]) => ({ location: '', position: '', filter: '', ...when, ...what }));

const card = fc.record({
  might: between(0, 9),
  wit: between(0, 9),
  rows: fc.array(row, { minLength: 1, maxLength: 2 }),
});

export const randomDuel = fc.record({
  seed: fc.nat().map(String),
  mode: of('adventure', 'adventure', 'classic', 'quick'),
  handSize: between(1, 4),
  cards: fc.array(card, { minLength: CARDS, maxLength: CARDS }),
});

export const duelRowsOf = ({ cards }) =>
  cards.flatMap(({ rows }, card) => rows.map((cells, slot) => ({ ...cells, id: `a${card}-${slot}`, card })));

export function duelSheetsOf({ handSize, cards }, rows) {
  const lengths = { rounds: '5', 'quick rounds': '5', 'adventure rounds': '6', 'environment lasts': '2' };
  const settings = { ruleset: 'fantasy', stats: 'might|wit', 'deck size': '4', 'hand size': handSize, ...lengths };
  const abilitiesOf = (at) => rows.flatMap(({ id, card }) => (card === at ? id : [])).join('|');
  const sheets = {
    settings: [['setting', 'value'], ...Object.entries(settings)],
    cards: [
      ['id', 'might', 'wit', 'tribe', 'abilities'],
      ...cards.map(({ might, wit }, at) => [`c${at}`, might, wit, at % 2 ? 'beast' : '', abilitiesOf(at)]),
    ],
    environments: [
      ['id', 'might'],
      ['plain', '0%'],
      ['forge', '+50%'],
    ],
    abilities: [ABILITY_COLUMNS, ...rows.map((cells) => ABILITY_COLUMNS.map((column) => cells[column]))],
  };
  return { sheets: Object.entries(sheets).map(([name, cells]) => ({ name, file: name, rows: cells })) };
}
