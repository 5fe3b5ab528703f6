/** Reads the `cards`, `relics` and `mythologies` sheets. */

import type { Catalogue } from '../../../abilities/ability.ts';
import type { PrintedCard } from '../../../abilities/dialect.ts';
import { isNeighbour } from '../../../abilities/reading/aiming.ts';
import { tribesOf } from '../../../abilities/reading/library.ts';
import { AHEAD, MOMENTS, PLAYED, SELF } from '../../../abilities/triggers.ts';
import { CARD_COLUMNS, type CardBasics, readCardBasics, readIds } from '../../../core/cards.ts';
import { COLORS, SCENERIES } from '../../../core/looks/look.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Row, Sheet } from '../../../core/reading/sheet.ts';
import { capitalise, quote } from '../../../core/words.ts';
import { readBody } from '../../common/cards.ts';
import { belongsTo, type Listing, type Mythology } from '../content.ts';
import { type PantheonTerms, topTier } from '../terms.ts';

const NEUTRAL = 'neutral';
/** A run holds its own as the bits of one number. */
const MOST_MYTHOLOGIES = 30;
const RELIC_COLUMNS = [...CARD_COLUMNS.filter((column) => column !== 'keywords' && column !== 'locked'), 'tier'];

/** All by card, the relics last. */
export interface Roster {
  readonly printed: readonly PrintedCard[];
  readonly rows: readonly Row[];
  readonly listings: readonly Listing[];
  readonly mythologies: readonly Mythology[];
}

function readTier(row: Row, terms: PantheonTerms): number {
  const tier = row.cell('tier').number(1, { min: 1 });
  if (tier <= topTier(terms)) return tier;
  row.cell('tier').error(`the top tier is ${topTier(terms)}. Lower this, or add to the setting "tier prices".`);
  return 1;
}

function readUnit(basics: CardBasics, row: Row, terms: PantheonTerms): PrintedCard {
  const { type, attack, defense } = readBody(row, 'unit');
  if (type === 'monster' && defense === 0)
    row.cell('defense').error('a unit needs a defense above 0. Give it one, or put "spell" in a column named "type".');
  return { ...basics, type, numbers: [attack, defense, readTier(row, terms)] };
}

function readMythologies(sheet: Sheet, cards: readonly CardBasics[]): Mythology[] {
  const ids = readIds(sheet);
  const listed = sheet.rows.map((row, at) => ({
    id: ids[at],
    name: row.cell('name').text || capitalise(ids[at]),
    flavor: row.cell('flavor').text,
    color: row.cell('color').word(COLORS, undefined),
    scenery: row.cell('scenery').word(SCENERIES, undefined),
  }));
  if (listed.length > 0) return listed.filter(({ id }) => id !== NEUTRAL);
  const tribes = new Set(cards.flatMap(({ tribe, copies }) => (copies > 0 ? tribesOf(tribe) : [])));
  tribes.delete(NEUTRAL);
  return [...tribes].map((id) => ({ id, name: capitalise(id), flavor: '', color: undefined, scenery: undefined }));
}

function mythologyBits({ tribe, copies }: CardBasics, row: Row, ids: readonly string[]): number {
  const tribes = tribesOf(tribe);
  const bits = ids.reduce((all, id, at) => (tribes.includes(id) ? all | (1 << at) : all), 0);
  if (bits === 0 && copies > 0 && tribes.length > 0 && !tribes.includes(NEUTRAL))
    row.cell('tribe').unknown('mythology', tribes[0], [...ids, NEUTRAL]);
  return bits;
}

export function readRoster(book: Book, terms: PantheonTerms): Roster {
  const cardSheet = book.sheet('cards', [...CARD_COLUMNS, 'attack', 'defense', 'tier', 'type']);
  const relicSheet = book.sheet('relics', RELIC_COLUMNS);
  const mythologySheet = book.sheet('mythologies', ['id', 'name', 'flavor', 'color', 'scenery']);
  const cards = readCardBasics(cardSheet).map((basics, at) => readUnit(basics, cardSheet.rows[at], terms));
  const taken = new Set(cards.map(({ id }) => id));
  const relics = readCardBasics(relicSheet).map((basics, at): PrintedCard => {
    const row = relicSheet.rows[at];
    if (taken.has(basics.id))
      row.cell('id').error(`a card already has the id ${quote(basics.id)}. Give this relic an id of its own.`);
    if (row.cell('abilities').text === '') row.cell('abilities').warn('this relic does nothing. Give it an ability.');
    return { ...basics, type: 'monster', numbers: [0, 0, readTier(row, terms)] };
  });
  const mythologies = readMythologies(mythologySheet, cards);
  const tooMany = mythologies.length > MOST_MYTHOLOGIES;
  if (tooMany) {
    const fix = 'List those that runs draw from in a "mythologies" sheet.';
    cardSheet.report(
      'error',
      `${mythologies.length} mythologies are too many. The most is ${MOST_MYTHOLOGIES}. ${fix}`,
    );
  }
  const ids = mythologies.map(({ id }) => id);
  const rows = [...cardSheet.rows, ...relicSheet.rows];
  const listings = [...cards, ...relics].map((card, at) => ({
    relic: at >= cards.length,
    tier: card.numbers[2],
    mythologies: tooMany ? 0 : mythologyBits(card, rows[at], ids),
    copies: card.copies,
  }));
  // To abilities a relic is like a token: no random card is ever one.
  const printed = [...cards, ...relics.map((relic) => ({ ...relic, copies: 0 }))];
  if (!tooMany) requireFirstShop(cardSheet, listings, mythologies, terms);
  return { printed, rows, listings, mythologies };
}

/** Whichever mythologies are drawn, the first shop must have something to sell. */
function requireFirstShop(
  sheet: Sheet,
  listings: readonly Listing[],
  mythologies: readonly Mythology[],
  terms: PantheonTerms,
): void {
  const first = listings.filter(({ relic, tier, copies }) => !relic && tier === 1 && copies > 0);
  const bare = mythologies.filter((_, at) => !first.some((listing) => belongsTo(listing, 1 << at)));
  if (first.length === 0) sheet.report('error', 'the first shop has nothing to sell. Add a card of tier 1.');
  else if (bare.length >= Math.min(terms.mythologies, mythologies.length) && bare.length > 0) {
    const fix = 'Give it a card of tier 1, or add a neutral one.';
    sheet.report('error', `a run that draws ${quote(bare[0].name)} could have nothing in its first shop. ${fix}`);
  }
}

/** Reports the abilities of relics that need a body. */
export function checkRelics({ cards }: Catalogue, { listings, rows }: Roster): void {
  for (const [at, { bindings }] of cards.entries()) {
    for (const { ability } of listings[at].relic ? bindings : []) {
      const { id, moment, hears, aim } = ability;
      const cell = rows[at].cell('abilities');
      if (hears === SELF && MOMENTS[moment].hasSubject && moment !== PLAYED)
        cell.error(`a relic has no body, so ${quote(id)} would never act. Try "friend ${MOMENTS[moment].word}".`);
      else if (hears >= AHEAD || aim.exchanges)
        cell.error(`a relic has no body, and ${quote(id)} needs one. Give that ability to a card.`);
      else if (isNeighbour(aim.group) || (aim.group === 'this' && !aim.players))
        cell.error(`a relic has no body, so the position "${aim.group}" of ${quote(id)} finds nothing. Try "first".`);
    }
  }
}
