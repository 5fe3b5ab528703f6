import { address, type Company } from '../../../core/address.ts';
import type { CardIndex, Viewer } from '../../../core/ruleset.ts';
import { capitalise, counted } from '../../../core/words.ts';
import type { FantasyFacts } from '../content.ts';
import type { Showdown, TrumpsEvent } from './view.ts';

type Facts = Omit<FantasyFacts, 'environments'>;

const EVERY_DIGIT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 21, useGrouping: 'min2' });

/** A card's value with every digit, since the last may decide a round. */
export function exactValue({ cards, stats }: Facts, card: CardIndex, stat: number): string {
  const value = cards[card].stats[stats[stat].id];
  const size = Math.abs(value);
  return size >= 1e15 || (size > 0 && size < 1e-6) ? value.toExponential().replace('+', '') : EVERY_DIGIT.format(value);
}

function comparison(facts: Facts, { stat, cards, winner, caller }: Showdown, viewer: Viewer, seats: Company): string {
  const first = winner ?? caller;
  const [better, worse] = [first, 1 - first].map((seat) => {
    const card = cards[seat];
    return `${address(seat, viewer, seats).whose} ${facts.cards[card].title} (${exactValue(facts, card, stat)})`;
  });
  return `${facts.stats[stat].name}: ${better} ${winner === null ? 'ties with' : 'beats'} ${worse}.`;
}

export function describeTrumpsEvent(facts: Facts, event: TrumpsEvent, viewer: Viewer, seats: Company): string {
  switch (event.type) {
    case 'dealt': {
      const spare = event.spare === null ? '' : `, and ${facts.cards[event.spare].title} is left over for the pot`;
      const first = capitalise(address(event.leader, viewer, seats).does('call'));
      return `Each player is dealt ${counted(event.each, 'card')}${spare}. ${first} first.`;
    }
    case 'called': {
      const { name, lowerIsBetter } = facts.stats[event.stat];
      const call = `${address(event.seat, viewer, seats).does('call')} ${name}`;
      return `Round ${event.round}: ${call}. The ${lowerIsBetter ? 'lower' : 'higher'} number wins.`;
    }
    case 'revealed':
      return comparison(facts, event, viewer, seats);
    case 'taken': {
      if (event.winner === null) return `Both cards go to the pot, which now holds ${event.pot + 2}.`;
      const pot = event.pot === 0 ? '' : ` and ${event.pot} from the pot`;
      return capitalise(`${address(event.winner, viewer, seats).does('take')} both cards${pot}.`);
    }
    case 'ended': {
      const first = event.winner ?? 0;
      const score = `${counted(event.sizes[first], 'card')} to ${event.sizes[1 - first]}`;
      const result =
        event.winner === null ? 'the match is a draw' : `${address(first, viewer, seats).does('win')} the match`;
      return capitalise(`${event.atLimit ? 'that was the last round: ' : ''}${result}, ${score}.`);
    }
  }
}
