import type { SceneName } from '../../core/looks/scenes.ts';
import { makeRng, shuffle } from '../../core/rng.ts';
import type { GameSource } from '../../core/source.ts';
import { counted, series } from '../../core/words.ts';
import type { Rule } from '../../rulesets/fantasy/trumps/mode.ts';
import { chooseIcons } from '../choose-icons.ts';
import type { Plan } from './plan.ts';
import type { Rows } from './split.ts';

export const LEFT_OUT_SHEET = 'left out';

const PLACES: readonly (readonly [string, SceneName])[] = [
  ['Ember Peak', 'volcano'],
  ['Green Depths', 'rainforest'],
  ['Open Sea', 'ocean'],
  ['Red Gorge', 'canyon'],
  ['Frozen Pass', 'glacier'],
  ['High Skies', 'sky'],
  ['Long Dunes', 'desert'],
  ['Crystal Cave', 'cavern'],
  ['Thunder Plain', 'storm'],
  ['Starlit Hills', 'night'],
];
const FEWEST_PLACES = 5;
const CHANGES = ['+25%', '-25%', '+50%', '-50%', '+10%'];
const STATS_DESCRIBED = 4;

/** Each place changes one stat, and the stats take turns. */
function environments({ stats }: Plan, title: string): Rows {
  const places = shuffle(makeRng(title), [...PLACES]).slice(0, Math.max(FEWEST_PLACES, stats.length));
  const changes = (place: number): string[] =>
    stats.map((_, stat) => (stat === place % stats.length ? CHANGES[Math.floor(place / stats.length)] : ''));
  return [['name', 'art', ...stats.map(({ name }) => name)], ...places.map((place, at) => [...place, ...changes(at)])];
}

function cards(plan: Plan, title: string, iconNames: readonly string[]): Rows {
  const names = plan.cards.map(({ name }) => name);
  const icons = chooseIcons(names, iconNames, `${title} ${plan.names?.header ?? ''}`);
  return [
    ['name', ...plan.stats.map(({ name }) => name), 'art', ...plan.notes.map(({ name }) => name)],
    ...plan.cards.map(({ name, values, notes }, at) => [name, ...values.map(String), icons[at], ...notes]),
  ];
}

function settings(plan: Plan, title: string, rule: Rule): Rows {
  const names = plan.stats.map(({ name }) => name);
  const lower = plan.stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const described = names.length > STATS_DESCRIBED ? [...names.slice(0, STATS_DESCRIBED - 1), 'more'] : names;
  return [
    ['setting', 'value'],
    ['ruleset', 'fantasy'],
    ['title', title],
    ['description', `${counted(plan.cards.length, 'card')} compete on ${series(described)}.`],
    ['rule', rule],
    ['stats', names.join(' | ')],
    ['lower is better', lower.join(' | ')],
  ];
}

/** The game's sheets, and one more for any rows that were left out. */
export function gameSheets(plan: Plan, title: string, rule: Rule, iconNames: readonly string[]): GameSource {
  const sheets = new Map([
    ['settings', settings(plan, title, rule)],
    ['cards', cards(plan, title, iconNames)],
    ['environments', environments(plan, title)],
  ]);
  const leftOut = plan.leftOut.map(({ row, reason, cells }) => [String(row), reason, ...cells]);
  if (leftOut.length > 0) sheets.set(LEFT_OUT_SHEET, [['row', 'why', ...(plan.header?.cells ?? [])], ...leftOut]);
  return { sheets: [...sheets].map(([name, rows]) => ({ name, file: name, rows })) };
}
