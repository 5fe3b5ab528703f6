/** From what a player has chosen to the duel that is dealt. The person always has the first seat. */

import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import { ladderOpponent } from '../../lab/generate/ladder.ts';
import { isHotSeat, PERSON } from '../../match/retrace.ts';
import { readFlagshipCode } from '../../rulesets/armada/fleet/code.ts';
import type { Verdict } from '../../rulesets/armada/fleet/editor.ts';
import { type Fleet, fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import { allyLoadout, type Checked } from '../../rulesets/armada/fleet/loadout.ts';
import type { Loadout } from '../../rulesets/armada/fleet/types.ts';
import type { Profile } from '../profile.ts';
import { fleetDecks, loadoutOf } from './decks.ts';
import { type Port, progressIn, standingOf, withProgress } from './progress.ts';
import type { DuelPlan, Progress, SeatPlan } from './types.ts';

export type Duel = Pick<Replay, 'mode' | 'setup' | 'players' | 'names'>;

/** The one in which the player has an ally. */
const TEAM_FORMAT = '2 v 2';

/** By name: each seat's team. */
export const FORMATS: ReadonlyMap<string, readonly number[]> = new Map([
  ['1 v 1', [1, 2]],
  ['1 v 2', [1, 2, 2]],
  [TEAM_FORMAT, [1, 2, 1, 2]],
  ['Three-way', [1, 2, 3]],
  ['Four-way', [1, 2, 3, 4]],
]);

export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'];

/** Who may take a seat: a bot, or a friend on the same device. */
export const PLAYERS = [...STRENGTHS, PERSON];

/** The id of the mode that has flagships, and of the one that has none. */
export const [DUEL, PATROL] = ['duel', 'patrol'];

const MOST_ENEMIES = 3;

/** The saved plan, with a default for whatever it lacks or the game no longer has. */
export function planOf({ starters }: Fleet, { plan }: Progress): DuelPlan {
  const starter = (deck = ''): string => (starters.some(({ name }) => name === deck) ? deck : '');
  const seat = (usual: string, { bot, deck }: SeatPlan = { bot: usual, deck: '' }): SeatPlan => ({
    bot: PLAYERS.includes(bot) ? bot : usual,
    deck: starter(deck),
  });
  return {
    format: plan !== undefined && FORMATS.has(plan.format) ? plan.format : '1 v 1',
    mode: plan?.mode === PATROL ? PATROL : DUEL,
    ally: seat('hard', plan?.ally),
    enemies: Array.from({ length: MOST_ENEMIES }, (_, at) => seat('easy', plan?.enemies[at])),
    code: plan?.code ?? '',
    starter: starter(plan?.starter),
  };
}

export function changePlan(profile: Profile, port: Port, changed: Partial<DuelPlan>): Profile {
  return withProgress(profile, port, (progress) => ({ plan: { ...planOf(port.fleet, progress), ...changed } }));
}

/** Sets up a duel in which a computer ally flies the flagship of that code. */
export function lendFlagship(profile: Profile, port: Port, code: string): Profile {
  const { ally, enemies } = planOf(port.fleet, progressIn(profile, port));
  // `planOf` fills a blank with the seat's usual bot.
  const manned = (seat: SeatPlan): SeatPlan => (seat.bot === PERSON ? { ...seat, bot: '' } : seat);
  const seats = { ally: manned(ally), enemies: enemies.map(manned) };
  return changePlan(profile, port, { ...seats, format: TEAM_FORMAT, mode: DUEL, code });
}

/** Who plays beside and against the person. */
export function sidesOf({ format, ally, enemies }: DuelPlan): { allies: SeatPlan[]; enemies: SeatPlan[] } {
  const [own, ...others] = FORMATS.get(format) as readonly number[];
  return {
    allies: others.includes(own) ? [ally] : [],
    enemies: enemies.slice(0, others.filter((team) => team !== own).length),
  };
}

/** Whether a friend has a seat. Then everyone has a starter deck, as nobody's progress should decide it. */
export function isShared(plan: DuelPlan): boolean {
  const { allies, enemies } = sidesOf(plan);
  return [...allies, ...enemies].some(({ bot }) => bot === PERSON);
}

/** Whether the ally could be given a friend's flagship. */
export function takesCode(plan: DuelPlan): boolean {
  return plan.mode === DUEL && sidesOf(plan).allies.length > 0 && !isShared(plan);
}

/** Undefined if no code was given, or the duel has no use for one. */
export function friendsFlagship(fleet: Fleet, progress: Progress): Verdict | undefined {
  const plan = planOf(fleet, progress);
  const wanted = plan.code.trim() !== '' && takesCode(plan);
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
  const seats = teams.map((team, seat): SeatPlan & { loadout: Loadout | null } => {
    if (seat === 0)
      return { bot: PERSON, deck: plan.starter, loadout: isShared(plan) ? null : requireLoadout(fleet, progress) };
    return team === teams[0]
      ? { ...plan.ally, loadout: lent ?? null }
      : { ...(enemies.shift() as SeatPlan), loadout: null };
  });
  const presets = seats.map(({ deck, loadout }) => {
    const preset = fleet.starters.findIndex(({ name }) => name === deck);
    return preset < 0 || loadout !== null ? null : preset;
  });
  return {
    mode: plan.mode,
    setup: { teams, presets, loadouts: seats.map(({ loadout }) => loadout) },
    players: seats.map(({ bot }) => bot),
  };
}

export function ladderDuel(game: Game, progress: Progress, rung: number): Duel {
  const own = requireLoadout(fleetOf(game), progress);
  const { name, bot, loadout } = ladderOpponent(game, rung);
  return {
    mode: DUEL,
    setup: { teams: [1, 2], loadouts: [own, loadout] },
    players: [PERSON, bot],
    names: ['Player 1', name],
  };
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
  if (isHotSeat(last)) return { mode, players, setup };
  const loadouts = [requireLoadout(fleetOf(game), progress), ...(setup.loadouts ?? []).slice(1)];
  return { mode, players, setup: { ...setup, loadouts } };
}
