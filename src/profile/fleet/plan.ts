/** From what a player has chosen to the duel that is dealt. The person always has the first seat. */

import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import { ladderOpponent } from '../../lab/generate/ladder.ts';
import { PERSON } from '../../match/retrace.ts';
import { readFlagshipCode } from '../../rulesets/armada/fleet/code.ts';
import type { Verdict } from '../../rulesets/armada/fleet/editor.ts';
import { type Fleet, fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import { allyLoadout, type Checked } from '../../rulesets/armada/fleet/loadout.ts';
import type { Loadout } from '../../rulesets/armada/fleet/types.ts';
import type { Profile } from '../profile.ts';
import { fleetDecks, loadoutOf } from './decks.ts';
import { type Port, standingOf, withProgress } from './progress.ts';
import type { DuelPlan, Progress, SeatPlan } from './types.ts';

export type Duel = Pick<Replay, 'mode' | 'setup' | 'players'>;

/** The one in which the player has an ally. */
export const TEAM_FORMAT = '2 v 2';

/** By name: each seat's team. */
export const FORMATS: ReadonlyMap<string, readonly number[]> = new Map([
  ['1 v 1', [1, 2]],
  ['1 v 2', [1, 2, 2]],
  [TEAM_FORMAT, [1, 2, 1, 2]],
  ['Three-way', [1, 2, 3]],
  ['Four-way', [1, 2, 3, 4]],
]);

export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'];

/** The id of the mode that has flagships, and of the one that has none. */
export const [DUEL, PATROL] = ['duel', 'patrol'];

const MOST_ENEMIES = 3;

/** The saved plan, with a default for whatever it lacks or the game no longer has. */
export function planOf({ starters }: Fleet, { plan }: Progress): DuelPlan {
  const seat = (usual: string, { bot, deck }: SeatPlan = { bot: usual, deck: '' }): SeatPlan => ({
    bot: STRENGTHS.includes(bot) ? bot : usual,
    deck: starters.some(({ name }) => name === deck) ? deck : '',
  });
  return {
    format: plan !== undefined && FORMATS.has(plan.format) ? plan.format : '1 v 1',
    mode: plan?.mode === PATROL ? PATROL : DUEL,
    ally: seat('hard', plan?.ally),
    enemies: Array.from({ length: MOST_ENEMIES }, (_, at) => seat('easy', plan?.enemies[at])),
    code: plan?.code ?? '',
  };
}

export function changePlan(profile: Profile, port: Port, changed: Partial<DuelPlan>): Profile {
  return withProgress(profile, port, (progress) => ({ plan: { ...planOf(port.fleet, progress), ...changed } }));
}

/** Who plays beside and against the person. */
export function sidesOf({ format, ally, enemies }: DuelPlan): { allies: SeatPlan[]; enemies: SeatPlan[] } {
  const [own, ...others] = FORMATS.get(format) as readonly number[];
  return {
    allies: others.includes(own) ? [ally] : [],
    enemies: enemies.slice(0, others.filter((team) => team !== own).length),
  };
}

/** Undefined if no code was given, or the duel has no use for one. */
export function friendsFlagship(fleet: Fleet, progress: Progress): Verdict | undefined {
  const plan = planOf(fleet, progress);
  const wanted = plan.code.trim() !== '' && plan.mode === DUEL && sidesOf(plan).allies.length > 0;
  return wanted ? readFlagshipCode(fleet, plan.code, standingOf(progress)) : undefined;
}

/** In a game with no starter decks, a player who has built none has neither a loadout nor a fault: they are dealt a deck. */
export function ownLoadout(fleet: Fleet, progress: Progress): Checked {
  return fleetDecks(fleet, progress).length === 0 ? { faults: [] } : loadoutOf(fleet, progress);
}

/** Throws an `InputError` if the chosen deck cannot be played. */
export function requireLoadout(fleet: Fleet, progress: Progress): Loadout | null {
  const { loadout, faults } = ownLoadout(fleet, progress);
  if (faults.length > 0) throw new InputError(`That deck cannot be played. ${faults.join(' ')}`);
  return loadout ?? null;
}

/** Throws an `InputError` if the deck or the friend's code is at fault. */
export function plannedDuel(fleet: Fleet, progress: Progress): Duel {
  const plan = planOf(fleet, progress);
  const teams = FORMATS.get(plan.format) as readonly number[];
  const friend = friendsFlagship(fleet, progress);
  if (friend?.refusal !== undefined) throw new InputError(friend.refusal);
  const lent = friend && allyLoadout(fleet, friend.design, standingOf(progress).level);
  const enemies = [...plan.enemies];
  const seats = teams.slice(1).map((team) => {
    const { bot, deck } = team === teams[0] ? plan.ally : (enemies.shift() as SeatPlan);
    const loadout = (team === teams[0] && lent) || null;
    const preset = fleet.starters.findIndex(({ name }) => name === deck);
    return { bot, loadout, preset: preset < 0 || loadout !== null ? null : preset };
  });
  return {
    mode: plan.mode,
    setup: {
      teams,
      presets: [null, ...seats.map(({ preset }) => preset)],
      loadouts: [requireLoadout(fleet, progress), ...seats.map(({ loadout }) => loadout)],
    },
    players: [PERSON, ...seats.map(({ bot }) => bot)],
  };
}

export function ladderDuel(game: Game, progress: Progress, rung: number): Duel {
  const own = requireLoadout(fleetOf(game), progress);
  const { bot, loadout } = ladderOpponent(game, rung);
  return { mode: DUEL, setup: { teams: [1, 2], loadouts: [own, loadout] }, players: [PERSON, bot] };
}

/** Undefined for a duel that is not on the ladder. */
export function rungOf({ setup }: Duel): number | undefined {
  return (setup.loadouts?.[1] as Loadout | null | undefined)?.rung;
}

/** The same opponents, against the player's loadout as it now stands: a mercenary that was spent does not come back. */
export function rematch(game: Game, progress: Progress, last: Duel): Duel {
  const { mode, setup, players } = last;
  const rung = rungOf(last);
  if (rung !== undefined) return ladderDuel(game, progress, rung);
  const loadouts = [requireLoadout(fleetOf(game), progress), ...(setup.loadouts ?? []).slice(1)];
  return { mode, players, setup: { ...setup, loadouts } };
}
