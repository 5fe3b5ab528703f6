import { address, type Company } from '../../core/address.ts';
import type { Viewer } from '../../core/ruleset.ts';
import { capitalise, counted, owned } from '../../core/words.ts';
import type { Catalogue } from '../ability.ts';
import type { TableEvent, UnitRef } from '../perspective/events.ts';
import { whose } from './target-words.ts';

/** `your Imp`, `their Imp`, `you`, `a card`. */
export function nameUnit(
  { cards, dialect }: Catalogue,
  { seat, zone, card }: UnitRef,
  viewer: Viewer,
  seats: Company = 2,
): string {
  const owner = address(seat, viewer, seats);
  if (zone === 'player') return dialect.nouns === undefined ? owner.name : `${owner.whose} ${dialect.nouns.player}`;
  return card === null ? 'a card' : owned(owner.whose, cards[card].title);
}

function sentence(catalogue: Catalogue, event: TableEvent, viewer: Viewer, seats: Company): string {
  const name = (ref: UnitRef): string => nameUnit(catalogue, ref, viewer, seats);
  const { unit } = event;
  const owner = address(unit.seat, viewer, seats);
  const title = unit.card === null ? 'a card' : catalogue.cards[unit.card].title;
  const does = (verb: string): string =>
    unit.seat === viewer && name(unit) === 'you' ? owner.does(verb) : `${name(unit)} ${verb}s`;
  switch (event.type) {
    case 'triggered':
      return `${name(unit)} acts: “${capitalise(event.text)}.”`;
    case 'played':
      return `${owner.does('play')} ${title}`;
    case 'summoned':
      return `${title} joins ${owner.whose} side`;
    case 'drawn':
      return `${owner.does('draw')} ${title}`;
    case 'created':
      return `${title} is added to ${owner.whose} hand`;
    case 'discarded':
      return `${owner.does('discard')} ${title}`;
    case 'devoured':
      return `${title} is devoured from the shop`;
    case 'burned':
      return `${owner.whose} hand is full, so ${title} is discarded`;
    case 'returned':
      return `${name(event.from)} returns to ${owner.whose} hand`;
    case 'transformed':
      return `${name(event.from)} turns into ${title}`;
    case 'stolen':
      return `${owner.does('take')} control of ${title}`;
    case 'attacks':
      return `${name(unit)} attacks ${name(event.target)}`;
    case 'damaged':
      return `${does('take')} ${event.amount} damage${event.source === null ? '' : ` from ${name(event.source)}`}`;
    case 'healed':
      return `${does('regain')} ${event.amount} ${unit.zone === 'player' ? 'health' : 'defense'}`;
    case 'gained': {
      const resource = catalogue.dialect.resource ?? '';
      const amount = Math.abs(event.amount);
      return `${owner.does(event.amount < 0 ? 'lose' : 'gain')} ${amount} ${event.color ? `${event.color} ` : ''}${amount === 1 ? resource.replace(/s$/, '') : resource}`;
    }
    case 'changed':
      return unit.seat === viewer && name(unit) === 'you'
        ? `you ${event.text.replace(/^(\w+)s /, '$1 ')}`
        : `${name(unit)} ${event.text}`;
    case 'shielded':
      return `${name(unit)} blocks the damage and loses its Shield`;
    case 'exhausted':
      return `${owner.whose} deck is empty`;
    case 'stunned':
      return `${name(unit)} is stunned, and cannot attack`;
    case 'silenced':
      return `${name(unit)} is silenced`;
    case 'absorbed':
      return `${whose(name(unit))} ${event.by} stops ${event.amount} damage`;
    case 'moved':
      return `${name(unit)} moves to another slot`;
    case 'shuffled':
      return `${name(unit)} is shuffled into ${owner.whose} deck`;
    case 'assembled':
      return `${owner.whose} flagship ${event.left === 0 ? 'is ready' : `will be ready in ${counted(event.left, 'turn')}`}`;
    case 'rebuilt':
      return `${owner.whose} flagship is rebuilt`;
    case 'reborn':
      return `${name(unit)} is reborn`;
    case 'died':
      return `${name(unit)} is destroyed`;
  }
}

/** A sentence for a redacted event. */
export function narrate(catalogue: Catalogue, event: TableEvent, viewer: Viewer, seats: Company = 2): string {
  return capitalise(sentence(catalogue, event, viewer, seats)) + (event.type === 'triggered' ? '' : '.');
}
