/** How rules text names what an effect acts on. */
import { series } from '../../core/words.ts';
import type { Dialect } from '../dialect.ts';
import { isInPlay, type Place } from '../locations.ts';
import { BOARD, DECK, PLAYER, SHOP, type Zone } from '../play/unit.ts';
import { type Aim, isPointing } from '../targets.ts';
import { nounIn, sayCards, sayKind, sayPile, saySide, withArticle } from './wording.ts';

export interface Targets {
  readonly text: string;
  /** Whether a verb after it takes no -s. */
  readonly plural: boolean;
}

export interface Naming {
  readonly dialect: Dialect;
  /** What to call a card outside the board. */
  readonly noun: string;
  /** What to call a player who is a target like any card; undefined to speak of the person. */
  readonly base: string | undefined;
  /** What to call the card that `this`, `cause`, `foe` or `same` points at. */
  readonly pointed: string;
  /** How the pick's count is written: `2`, or `X`. */
  readonly count: string;
  /** The phrase's part in its sentence: `you` or `yourself`, `enemy monsters` or `all enemy monsters`. */
  readonly role: 'subject' | 'object';
  /** Whether the targets are spoken of one at a time: `each enemy monster`. */
  readonly singly: boolean;
  /** Whether cards are `in` a pile, or taken `from` it. */
  readonly preposition: 'in' | 'from';
}

const NEIGHBOURS: Readonly<Record<string, readonly [full: string, terse: string]>> = {
  ahead: ['to the left of this card', 'to its left'],
  behind: ['to the right of this card', 'to its right'],
  opposite: ['opposite this card', 'opposite'],
};

/** `its attack`, `this card's attack`. */
export function whose(name: string): string {
  return { it: 'its', them: 'their', you: 'your' }[name] ?? `${name}'s`;
}

const isPile = (zone: Zone): boolean => zone !== PLAYER && !isInPlay(zone);

function byZone(places: readonly Place[]): Place[][] {
  return [...new Set(places.map(({ zone }) => zone))].map((zone) => places.filter((place) => place.zone === zone));
}

function sayPlayers(places: readonly Place[], { role, base }: Naming): string {
  const { mine, wide } = places[0];
  if (places.length > 1) return `each ${base ?? 'player'}`;
  if (base !== undefined) return `${wide ? `each ${saySide(places)}` : mine ? 'your' : "your opponent's"} ${base}`;
  if (wide) return mine ? 'each player on your team' : 'each enemy';
  return mine ? (role === 'subject' ? 'you' : 'yourself') : 'your opponent';
}

/** Whether the places are one side's player and board, and no more. */
const isWholeSide = (places: readonly Place[], side: boolean): boolean =>
  places.length === 2 && places.every(({ mine, zone }) => mine === side && zone <= BOARD);

function sayPick(aim: Aim, naming: Naming): Targets {
  const { group, places, filter, pick, by } = aim;
  const { dialect, count, noun, preposition } = naming;
  const plural = count !== '1';
  const other = group === 'others' && places.some(({ mine }) => mine) ? 'other ' : '';
  const counted = (kind: string): string =>
    plural ? `${count} ${other}${kind}` : other === '' ? withArticle(kind) : `another ${kind}`;
  const kindIn = (same: readonly Place[], chosen: string): string =>
    same[0].zone === PLAYER
      ? sayKind(naming.base ?? 'player', filter, plural, saySide(same))
      : sayCards(same, filter, plural, dialect, { noun, preposition, chosen });
  const kind = (chosen = ''): string => {
    if (group === 'adjacent') return sayKind(dialect.noun, filter, plural, 'adjacent', chosen);
    if (naming.base === undefined && isWholeSide(places, false)) return sayKind('enemy', filter, plural, '', chosen);
    const zones = byZone(places).sort((a, b) => +(a[0].zone === PLAYER) - +(b[0].zone === PLAYER));
    const lone = (same: readonly Place[]): boolean =>
      same[0].zone === PLAYER &&
      same.length === 1 &&
      !same[0].wide &&
      pick === 'chosen' &&
      !plural &&
      filter === undefined;
    return series(
      zones.map((same) => (lone(same) ? sayPlayers(same, naming) : kindIn(same, chosen))),
      'or',
    );
  };
  if (pick === 'random') return { text: counted(`random ${kind()}`), plural };
  if (pick === 'chosen') {
    const onPiles = places.length === 1 && isPile(places[0].zone) && !filter?.traits?.some(({ suffix }) => suffix);
    const briefly = !onPiles && (!plural || filter !== undefined || places.some(({ zone }) => !isInPlay(zone)));
    return { text: counted(briefly ? `chosen ${kind()}` : kind('of your choice')), plural };
  }
  if (by !== undefined) {
    const link = filter?.traits?.some(({ suffix }) => suffix) || isPile(places[0].zone) ? 'that has' : 'with';
    return { text: `the ${other}${kind()} ${link} the ${pick} ${by.stat}`, plural };
  }
  const { zone } = places[0];
  const ends =
    zone === DECK
      ? ['top', 'bottom']
      : isInPlay(zone) || zone === SHOP
        ? ['leftmost', 'rightmost']
        : ['oldest', 'newest'];
  const end = dialect.deckNoun === 'queue' && zone === DECK ? pick : ends[pick === 'first' ? 0 : 1];
  const amount = !plural ? end : zone === DECK ? `${end} ${count}` : `${count} ${end}`;
  return { text: `the ${amount} ${other}${kind()}`, plural };
}

/** Every card of one zone that passes the filter. */
function sayAll(same: readonly Place[], { group, filter }: Aim, naming: Naming): Targets {
  const { dialect, noun, preposition, role, singly } = naming;
  const { zone } = same[0];
  const mine = saySide(same) === 'friendly';
  const state = filter === undefined ? '' : ` (if ${filter.traits?.[0].adjective ?? filter.text})`;
  if (zone === PLAYER) return { text: sayPlayers(same, naming) + state, plural: mine && naming.base === undefined };
  if (!dialect.combat && zone === BOARD && same.length === 1 && filter === undefined)
    return { text: mine ? 'this card' : 'the opposing card', plural: false };
  const other = group === 'others' && same.some((place) => place.mine) ? 'other ' : '';
  const kind = (many: boolean): string => other + sayCards(same, filter, many, dialect, { noun, preposition });
  // A filter that can only be said as a clause speaks of "it", and "all Beasts or Demons" would sound like a choice.
  if (
    singly ||
    (filter !== undefined && (filter.traits?.some(({ clause, noun }) => clause || noun?.includes(' or ')) ?? true))
  )
    return { text: `each ${kind(false)}`, plural: false };
  if (isPile(zone) && same.length === 1 && preposition === 'from' && noun === 'card' && filter === undefined)
    return { text: `every card in ${sayPile(same, dialect)}`, plural: false };
  const all = role === 'subject' && same.length === 1 ? '' : 'all ';
  const own = isInPlay(zone) && mine;
  return {
    text: all + (own ? `your ${other}${sayKind(nounIn(zone, dialect), filter, true)}` : kind(true)),
    plural: true,
  };
}

/** The filter of a card that is pointed at is left for the sentence to add. */
export function sayTargets(aim: Aim, naming: Naming): Targets {
  const { group, places, filter } = aim;
  const { dialect, pointed, singly } = naming;
  if (Object.hasOwn(NEIGHBOURS, group)) {
    const where = NEIGHBOURS[group][dialect.terse ? 1 : 0];
    return { text: `the ${sayKind(dialect.noun, filter, false, '', where)}`, plural: false };
  }
  if (aim.beside) {
    const kind = sayKind(dialect.noun, filter, !singly, '', `next to ${pointed}`);
    return { text: `${singly ? 'each' : 'the'} ${kind}`, plural: !singly };
  }
  if (isPointing(group)) {
    const plural = pointed === 'them';
    if (aim.players && pointed === 'this card') return { text: 'you', plural: true };
    if (aim.players) return { text: `${whose(pointed)} owner${plural ? 's' : ''}`, plural };
    if (plural && singly) return { text: 'each of them', plural: false };
    return { text: plural && naming.role === 'subject' ? 'they' : pointed, plural };
  }
  if (aim.pick !== undefined) {
    const picked = sayPick(aim, naming);
    return singly && picked.plural ? { text: `each of ${picked.text}`, plural: false } : picked;
  }
  if (group === 'adjacent')
    return { text: `${singly ? 'each ' : ''}${sayKind(dialect.noun, filter, !singly, 'adjacent')}`, plural: !singly };
  const parts = byZone(places).map((same) => sayAll(same, aim, naming));
  return { text: series(parts.map(({ text }) => text)), plural: parts.length > 1 || parts[0].plural };
}
