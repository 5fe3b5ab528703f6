/** The examples of docs/abilities.md. They are compiled, so their text is the product's own. */
import { ABILITY_COLUMNS } from '../../src/abilities/reading/row.ts';
import { compileGame } from '../../src/sheets/compile.ts';

export const EXAMPLE_COLUMNS = ABILITY_COLUMNS.filter((column) => column !== 'id');
export type Example = Partial<Record<(typeof EXAMPLE_COLUMNS)[number], string>>;

const trigger = 'this played';

export const EXAMPLES: readonly Example[] = [
  { trigger, effect: 'damage', values: '3', location: 'enemy' },
  { trigger, effect: 'damage', values: '2', location: 'enemy | enemy board', position: 'chosen' },
  { trigger, effect: 'buff', values: '1 | 2', location: 'my board', position: 'others | random 2' },
  { trigger, effect: 'buff', values: '+3 attack', position: 'this', modifiers: 'this turn' },
  { trigger, effect: 'destroy', location: 'enemy board', position: 'chosen', filter: 'attack >= 5' },
  { trigger, effect: 'set stats', values: 'target.def | target.atk', location: 'all boards', position: 'chosen' },
  { trigger, effect: 'discard', location: 'my hand', position: 'chosen 2', modifiers: 'required' },
  { trigger, condition: 'count(my hand, beast) >= 1', effect: 'grant', values: 'taunt', position: 'this' },
  { trigger, effect: 'choose', filter: 'beast and cost <= 3' },
  { trigger, effect: 'recruit', values: '1', filter: 'cost <= 4' },
  { trigger: 'this dies', effect: 'summon', values: 'wolf | 2' },
  { trigger: 'this damaged', effect: 'damage', values: 'num.event.amount', location: 'enemy' },
  { trigger: 'this attacked', effect: 'damage', values: '1', position: 'foe' },
  { trigger: 'friend played', condition: 'type = spell', effect: 'draw', modifiers: 'once per turn' },
  { trigger: 'friend summoned', condition: 'tribe = beast', effect: 'grant', values: 'charge', position: 'cause' },
  { trigger: 'friend ahead attacks', effect: 'buff', values: '50% of this.atk attack', position: 'cause' },
  { trigger: 'friend dies', effect: 'summon', values: 'wolf | 1 | this.atk | 1', modifiers: 'every 3' },
  { trigger, effect: 'set stats', values: 'ahead.atk | ahead.def', position: 'this' },
  { trigger, effect: 'equip', values: 'Buckler | -2 taken', location: 'my board', position: 'chosen' },
  { trigger: 'turn end', effect: 'heal', values: 'full', position: 'adjacent' },
  { trigger: 'activated', effect: 'stun', location: 'enemy board', position: 'highest attack', modifiers: 'cost 2' },
  { trigger: 'passive', effect: 'buff', values: '1 | 1', location: 'my board', position: 'others', filter: 'beast' },
  { trigger: 'passive', effect: 'change cost', values: '-1', location: 'my hand', filter: 'spell' },
  { trigger: 'passive', effect: 'modify damage', values: '+1 dealt', location: 'me' },
];

/** The rules text of a Skirmish monster with these rows. */
export function textOf(...examples: readonly Example[]): string {
  const ids = examples.map((_, at) => `row${at}`);
  const tables = {
    settings: [
      ['setting', 'value'],
      ['ruleset', 'skirmish'],
    ],
    cards: [
      ['name', 'attack', 'defense', 'cost', 'tribe', 'abilities'],
      ['Example', '1', '1', '1', '', ids.join('|')],
      ['Wolf', '2', '2', '2', 'beast', ''],
    ],
    abilities: [
      ['id', ...EXAMPLE_COLUMNS],
      ...examples.map((example, at) => [ids[at], ...EXAMPLE_COLUMNS.map((column) => example[column] ?? '')]),
    ],
  };
  return compileGame({ sheets: Object.entries(tables).map(([name, rows]) => ({ name, file: name, rows })) }).cards[0]
    .text;
}
