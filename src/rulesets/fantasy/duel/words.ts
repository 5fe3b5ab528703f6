import type { TableEvent } from '../../../abilities/perspective/events.ts';
import { address, type Company } from '../../../core/address.ts';
import type { Move, Viewer } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import { sayCutOff } from '../../common/words.ts';
import type { FantasyFacts } from '../content.ts';
import { type DuelEvent, type DuelView, slotOf, statOf } from './view.ts';

export function describeDuelEvent(
  facts: FantasyFacts,
  event: Exclude<DuelEvent, TableEvent>,
  viewer: Viewer,
  seats: Company,
): string {
  const near = viewer === 'spectator' ? 0 : viewer;
  switch (event.type) {
    case 'environment': {
      const { name, text } = facts.environments[event.environment];
      return text === '' ? `The environment is ${name}.` : `The environment is ${name}: ${text}.`;
    }
    case 'revealed': {
      const [own, other] = [near, 1 - near].map((seat) => {
        const { card, stat } = event.plays[seat];
        return `${address(seat, viewer, seats).does('play')} ${facts.cards[card].title} for ${facts.stats[stat].name}`;
      });
      return `Round ${event.round}: ${own}, and ${other}.`;
    }
    case 'contest': {
      const first = event.winner ?? near;
      const [better, worse] = [first, 1 - first].map((seat) => {
        const owner = `${address(seat, viewer, seats).whose} ${facts.cards[event.cards[seat]].title}`;
        const name = (namer: number): string => facts.stats[event.stats[namer]].name;
        const parts = event.parts?.[seat];
        if (parts === undefined) return `${owner}'s ${name(seat)} ${event.values[seat]}`;
        return `${owner}'s ${event.values[seat]} (${name(near)} ${parts[near]} + ${name(1 - near)} ${parts[1 - near]})`;
      });
      if (event.winner === null) return capitalise(`${better} equals ${worse}: nobody scores.`);
      return capitalise(`${better} beats ${worse}: ${address(event.winner, viewer, seats).does('score')}.`);
    }
    case 'ended': {
      if (event.loop !== null) return sayCutOff('match', event.loop);
      const first = event.winner ?? near;
      const score = `${event.points[first]} to ${event.points[1 - first]}`;
      if (event.winner === null) return `The match is a draw, ${score}.`;
      return capitalise(`${address(event.winner, viewer, seats).does('win')} the match, ${score}.`);
    }

    case 'sealed':
    case 'cycled':
      return '';
  }
}

export function labelDuelMove(facts: FantasyFacts, view: DuelView, move: Move): string {
  const { card, values } = view.hand[slotOf(move)];
  return `${facts.cards[card].title}, ${facts.stats[statOf(move)].name} ${values[statOf(move)]}`;
}
