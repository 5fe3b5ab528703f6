/** Reads the `factions` sheet, and what Armada adds to a row of `cards`. */

import type { CompiledCard } from '../../../abilities/ability.ts';
import { type PrintedCard, WordingError } from '../../../abilities/dialect.ts';
import { AMBIENT, ASIDE, LARGEST } from '../../../abilities/play/unit.ts';
import { isNeighbour } from '../../../abilities/reading/aiming.ts';
import {
  ACTIVATED,
  AHEAD,
  ALWAYS,
  DIES,
  LEAVES,
  PLAYED,
  SELF,
  TURN_END,
  TURN_START,
} from '../../../abilities/triggers.ts';
import { CARD_COLUMNS, type CardBasics, readIds } from '../../../core/cards.ts';
import { COLORS, type Pip } from '../../../core/looks/look.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Cell, Row } from '../../../core/reading/sheet.ts';
import { capitalise, fold, quote } from '../../../core/words.ts';
import { readStat } from '../../common/cards.ts';
import { CARD_KINDS, type CardKind, type Faction } from '../card.ts';
import { ARMADA_WORDS, ARTIFACT, colorsOf, STATS } from '../dialect.ts';
import { assembleOf, type FleetTerms } from '../fleet/terms.ts';
import { FLAGSHIP_FLAGS } from '../play/base.ts';
import { parsePips } from '../play/energy.ts';
import { ASSEMBLE, GAUGE_PLACES, VALUED_KEYWORDS } from '../play/gauges.ts';
import { type PriceTerms, splitCost } from '../score/price.ts';

export const ARMADA_CARD_COLUMNS = [...CARD_COLUMNS, ...STATS, 'type', 'faction', 'colors'];
const MOST_ABILITIES = 8;

export interface Listing extends PrintedCard {
  readonly kind: CardKind;
  readonly factions: readonly Faction[];
  readonly price: readonly Pip[];
}

export function readFactions(book: Book): Faction[] {
  const sheet = book.sheet('factions', ['id', 'name', 'color', 'description']);
  const given = sheet.rows.map((row) => row.cell('color').word(COLORS, undefined));
  const spare = COLORS.filter((color) => !given.includes(color));
  return readIds(sheet).map((id, at) => {
    const row = sheet.rows[at];
    const color = given[at] ?? spare.shift();
    if (id === ARTIFACT)
      row.cell('id').error(`"${ARTIFACT}" means a card with no faction. Rename it, or remove the row.`);
    if (color === undefined) row.cell('color').error(`there are only ${COLORS.length} colours. Remove a faction.`);
    else if (given[at] !== undefined && given.indexOf(color) < at)
      row
        .cell('color')
        .error(`row ${sheet.rows[given.indexOf(color)].number} is ${color} too. Give each its own colour.`);
    const name = row.cell('name').text || capitalise(id);
    return { id, name, color: color ?? 'white', description: row.cell('description').text };
  });
}

function readOwnFactions(cell: Cell, factions: readonly Faction[]): Faction[] {
  const own = cell.list().flatMap((typed) => {
    const word = fold(typed);
    const found = factions.find(({ id }) => id === word) ?? factions.find(({ name }) => fold(name) === word);
    if (found !== undefined || [ARTIFACT, `${ARTIFACT}s`, 'none'].includes(word)) return found ?? [];
    if (factions.length > 0) cell.unknown('faction', typed, [...factions.map(({ id }) => id), ARTIFACT]);
    else cell.error('the game has no factions. Add a sheet named factions, with the columns name and color.');
    return [];
  });
  if (new Set(own).size > 2) cell.error('a card has at most two factions. Remove one.');
  return [...new Set(own)];
}

function readPrice(cell: Cell, cost: number, usual: Pip[], factions: readonly Faction[]): Pip[] {
  if (cell.text === '') return usual;
  try {
    const items = fold(cell.text) === 'none' ? [] : cell.list().flatMap((item) => item.split('+'));
    const pips = parsePips(items, colorsOf(factions)).filter(({ color }) => color !== 'any');
    const rest = pips.reduce((left, { amount }) => left - amount, cost);
    if (rest >= 0) return rest === 0 ? pips : [...pips, { color: 'any', amount: rest }];
    cell.error(`these come to ${cost - rest}, but the cost is ${cost}. Raise the cost, or lower them.`);
  } catch (error) {
    if (!(error instanceof WordingError)) throw error;
    cell.error(error.message);
  }
  return usual;
}

/** Keywords with numbers add up: `resist 1 | resist 2` is `resist 3`. `assemble` holds unless the cell gives its own. */
function readKeywords(
  cell: Cell,
  kind: CardKind,
  assemble: number,
): { keywords: string[]; valued: string[]; others?: number[] } {
  const keywords: string[] = [];
  const others = new Array<number>(GAUGE_PLACES).fill(0);
  if (!fold(cell.text).includes('assemble')) others[ASSEMBLE] = Math.min(99, assemble);
  for (const item of cell.list()) {
    const [, word, digits] = /^(.*?) ?(\d*)$/.exec(fold(item)) as RegExpExecArray;
    const place = VALUED_KEYWORDS.get(word);
    if (place === undefined && !ARMADA_WORDS.keywords.includes(fold(item)))
      cell.unknown('keyword', item, [
        ...ARMADA_WORDS.keywords,
        ...[...VALUED_KEYWORDS.keys()].map((one) => `${one} ${digits || 1}`),
      ]);
    else if (kind !== 'ship' && kind !== 'flagship' && place !== ASSEMBLE)
      cell.error(`only a ship can have ${quote(item)}. To give it to a base or a ship, use an ability.`);
    else if (place === undefined) keywords.push(word);
    else if (digits === '') cell.error(`${quote(item)} needs a number, as in "${word} 2".`);
    else others[place] = Math.min(place === ASSEMBLE ? 99 : LARGEST, others[place] + Number(digits));
  }
  const valued = [...VALUED_KEYWORDS].flatMap(([word, place]) => (others[place] > 0 ? `${word} ${others[place]}` : []));
  return { keywords, valued, others: valued.length > 0 ? others : undefined };
}

/** What reading a card needs to know of its game. */
export interface Conventions {
  readonly factions: readonly Faction[];
  readonly priceTerms: PriceTerms;
  readonly fleetTerms: FleetTerms;
}

export function readListing(row: Row, basics: CardBasics, { factions, priceTerms, fleetTerms }: Conventions): Listing {
  const kind = row.cell('type').word(CARD_KINDS, 'ship', { action: ['spell'], structure: ['station', 'building'] });
  const numbers = STATS.map((stat) => readStat(row, stat));
  const ship = kind === 'ship' || kind === 'flagship';
  if (!ship && numbers[0] + numbers[1] > 0)
    row.cell('type').error(`only a ship has attack or defense. Clear them, or make this ${kind} a ship.`);
  else if (ship && row.cell('defense').text === '')
    row.cell('defense').error('a ship needs a defense. Give it one, or say what else it is in a column named "type".');
  const own = readOwnFactions(row.cell('faction'), factions);
  const usual = splitCost(
    priceTerms,
    numbers[2],
    own.map(({ color }) => color),
  );
  const { keywords, valued, others } = readKeywords(
    row.cell('keywords'),
    kind,
    kind === 'flagship' ? assembleOf(fleetTerms, numbers[0], numbers[1]) : 0,
  );
  const words = {
    type: kind === 'flagship' ? [kind, 'ship'] : [kind],
    faction: own.length === 0 ? [ARTIFACT] : own.map(({ id }) => id),
  };
  const flags = kind === 'flagship' ? FLAGSHIP_FLAGS : kind === 'environment' ? AMBIENT : 0;
  return {
    ...basics,
    copies: kind === 'flagship' ? 0 : basics.copies,
    type: ship ? 'monster' : kind === 'action' ? 'spell' : 'fixture',
    numbers,
    particulars: { words, keywords, valued, others, flags },
    kind,
    factions: own,
    price: readPrice(row.cell('colors'), numbers[2], usual, factions),
  };
}

const BODILESS_MOMENTS = [PLAYED, DIES, LEAVES, TURN_START, TURN_END, ACTIVATED, ALWAYS];

/** Reports the abilities of a card that it cannot have. */
export function checkAbilities(row: Row, { kind, type }: Listing, { bindings }: CompiledCard): void {
  const cell = row.cell('abilities');
  if (bindings.length > MOST_ABILITIES)
    cell.error(`${bindings.length} abilities are too many. The most is ${MOST_ABILITIES}.`);
  if (type !== 'fixture') return;
  if (cell.text === '') cell.warn(`this ${kind} has no ability, so it does nothing. Give it one.`);
  for (const { id, moment, hears, aim } of bindings.map(({ ability }) => ability)) {
    const itself = aim.group === 'this' || (aim.group === 'cause' && hears === SELF);
    const reaches = aim.players || (aim.zones >> ASIDE) & 1;
    if ((hears === SELF && !BODILESS_MOMENTS.includes(moment)) || hears >= AHEAD)
      cell.error(`only a ship has that trigger, so ${quote(id)} would never act on this ${kind}.`);
    else if (isNeighbour(aim.group) || aim.exchanges || (itself && !reaches))
      cell.error(
        `this ${kind} is no ship and has no slot, so ${quote(id)} would find no target. Aim it at a board or a base.`,
      );
    else if (itself && !aim.players && kind === 'environment')
      cell.error(`${quote(id)} cannot aim at an environment. To end it, use the effect "clear environment".`);
  }
}
