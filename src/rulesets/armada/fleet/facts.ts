/** What a seat did in a duel, as numbers. Rewards, medals, unlocks, the Gallery and trophies all go by these. */

import type { CardIndex, Seat, Setup } from '../../../core/ruleset.ts';
import type { CardKind } from '../card.ts';
import type { ArmadaEvent } from '../view.ts';
import type { Loadout } from './types.ts';

/** By name: what the sum over many duels is called. */
export const FACTS: Readonly<Record<string, string>> = {
  duels: 'duels finished',
  wins: 'duels won',
  'team wins': 'duels won with an ally',
  'outnumbered wins': 'duels won while outnumbered',
  'ships played': 'ships played',
  'structures built': 'structures built',
  'ships destroyed': 'enemy ships destroyed',
  'ships lost': 'ships lost',
  'bases destroyed': 'enemy bases destroyed',
  'damage dealt': 'damage dealt to enemy bases',
  'damage taken': 'damage taken by your base',
  'flagships launched': 'flagship launches',
  'flagships lost': 'flagships lost',
  'flagships destroyed': 'enemy flagships destroyed',
  mercenaries: 'mercenaries sent into battle',
  falls: 'times your base fell',
};

/** These describe one duel, and are not summed. */
function circumstancesOf(setup: Setup, teams: readonly number[], seat: Seat): Record<string, number> {
  const loadouts = (setup.loadouts ?? []) as readonly (Loadout | null)[];
  const enemies = teams.filter((team) => team !== teams[seat]).length;
  return {
    enemies,
    allies: teams.length - enemies - 1,
    gems: loadouts[seat]?.gems?.length ?? 0,
    rung: teams.length === 2 ? (loadouts[1 - seat]?.rung ?? 0) : 0,
  };
}

/** An enemy's loss counts for the seat if the seat's card caused it, or if no card did and it was the seat's turn. */
export function duelFacts(
  events: readonly ArmadaEvent[],
  seat: Seat,
  setup: Setup,
  kindOf: (card: CardIndex) => CardKind,
): Record<string, number> {
  const { teams = [0, 1] } = setup;
  const circumstances = circumstancesOf(setup, teams, seat);
  const facts: Record<string, number> = { ...circumstances };
  function add(fact: string, amount: number | boolean = 1): void {
    if (amount) facts[fact] = (facts[fact] ?? 0) + Number(amount);
  }
  const isEnemy = (other: Seat): boolean => teams[other] !== teams[seat];
  let active: Seat = 0;
  /** By seat: who last damaged its base. */
  const lastBlows: Seat[] = [];
  for (const event of events) {
    if (event.type === 'turn') active = event.seat;
    else if (event.type === 'mercenary') add('mercenaries', event.seat === seat);
    else if (event.type === 'defeated') {
      add('falls', event.seat === seat);
      add('bases destroyed', event.reason === 'health' && isEnemy(event.seat) && lastBlows[event.seat] === seat);
    } else if (event.type === 'ended') {
      const won = event.winners.includes(seat);
      add('duels');
      add('wins', won);
      add('team wins', won && circumstances.allies > 0);
      add(
        'outnumbered wins',
        won && teams.some((team) => teams.filter((other) => other === team).length > circumstances.allies + 1),
      );
    } else if (event.type === 'damaged' && event.unit.zone === 'player') {
      const victim = event.unit.seat;
      lastBlows[victim] = event.source?.seat ?? active;
      if (victim === seat) add('damage taken', event.amount);
      else if (isEnemy(victim) && lastBlows[victim] === seat) add('damage dealt', event.amount);
    } else if ((event.type === 'played' || event.type === 'died') && event.unit.card !== null) {
      const kind = kindOf(event.unit.card);
      const [own, ship, flagship] = [
        event.unit.seat === seat,
        kind === 'ship' || kind === 'flagship',
        kind === 'flagship',
      ];
      const kill = isEnemy(event.unit.seat) && (event.cause?.unit.seat ?? active) === seat;
      if (event.type === 'played') {
        add('ships played', own && ship);
        add('structures built', own && kind === 'structure');
        add('flagships launched', own && flagship);
      } else if (own || kill) {
        add(own ? 'ships lost' : 'ships destroyed', ship);
        add(own ? 'flagships lost' : 'flagships destroyed', flagship);
      }
    }
  }
  return facts;
}
