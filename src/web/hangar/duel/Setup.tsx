import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import {
  changePlan,
  DUEL,
  FORMATS,
  friendsFlagship,
  isShared,
  PATROL,
  plannedDuel,
  planOf,
  sidesOf,
  takesCode,
} from '../../../profile/fleet/plan.ts';
import type { DuelPlan } from '../../../profile/fleet/types.ts';
import { bareSeating } from '../../../rulesets/armada/seating.ts';
import type { Berth, RoomProps } from '../berth.ts';
import { contentOf } from '../faces.ts';
import { CodeField, FriendsShip } from '../flagship/Share.tsx';
import { Chips } from '../parts/Chips.tsx';
import { Room } from '../parts/Room.tsx';
import { LaunchBar } from './LaunchBar.tsx';
import { LoadoutPicker } from './LoadoutPicker.tsx';
import { Seat, StarterChoice } from './Seat.tsx';

const ENEMY_SHIP = 'M0 9l7-16-7 4-7-4z';

/** The enemies face down from the top row, and the player's team up from the bottom. */
function Formation({ teams }: { readonly teams: readonly number[] }): ReactNode {
  const [own, ...others] = teams;
  const enemies = others.filter((team) => team !== own);
  const gap = new Set(enemies).size > 1 ? 25 : 16;
  const row = (count: number, y: number, turn: number, side: string): ReactNode =>
    Array.from({ length: count }, (_, at) => `translate(${(at - (count - 1) / 2) * (turn ? 16 : gap)} ${y})`).map(
      (place) => <path key={place} className={side} d={ENEMY_SHIP} transform={`${place} rotate(${turn})`} />,
    );
  return (
    <svg className="bay-formation" viewBox="-36 -22 72 44" aria-hidden="true">
      {row(enemies.length, -13, 0, 'them')}
      {row(teams.length - enemies.length, 13, 180, 'you')}
    </svg>
  );
}

function explain({ open }: Berth, plan: DuelPlan): string {
  const teams = FORMATS.get(plan.format) ?? [];
  const { outnumberedHealth, outnumberedEnergy } = contentOf(open).terms;
  const [short] = bareSeating(teams).shortfalls;
  const help = [
    ...(outnumberedHealth > 0 ? [`has ${short * outnumberedHealth} more hit points`] : []),
    ...(outnumberedEnergy > 0 ? [`makes ${short * outnumberedEnergy} more energy a turn`] : []),
  ];
  if (short > 0) return `Two enemies team up against you.${help.length > 0 ? ` Your base ${series(help)}.` : ''}`;
  if (sidesOf(plan).allies.length > 0) return 'You and your ally win or lose together.';
  return teams.length > 2 ? 'Everyone fights alone, and the last base standing wins.' : 'Destroy the one enemy base.';
}

/** A duel of the player's own choosing. The choices are kept for next time. */
export function Setup({ berth, query }: RoomProps): ReactNode {
  const { fleet, progress, change } = berth;
  const plan = planOf(fleet, progress);
  const { allies, enemies } = sidesOf(plan);
  const friend = friendsFlagship(fleet, progress);
  const flagships = plan.mode === DUEL;
  const shared = isShared(plan);
  const set = (changed: Partial<DuelPlan>): void => change(changePlan, changed);
  const strengths = series([...new Set(enemies.map(({ bot }) => bot))]);
  const foes = counted(enemies.length, `${strengths} enemy`, `${strengths} enemies`);
  return (
    <Room
      berth={berth}
      query={query}
      title="Custom duel"
      lead="Stronger enemies, and more of them, give more experience."
    >
      <div className="bay-columns">
        <section className="panel bay-stack" aria-label="The duel">
          <h2>The duel</h2>
          <Chips
            legend="Teams"
            look="tiles"
            choices={[...FORMATS].map(([value, teams]) => ({ value, label: value, art: <Formation teams={teams} /> }))}
            value={plan.format}
            onChange={(format) => set({ format })}
          />
          <p className="bay-hint">{explain(berth, plan)}</p>
          {allies.map((seat) => (
            <Seat
              key="ally"
              {...{ berth, seat }}
              name="Your ally"
              side="you"
              dealt={friend?.design !== undefined}
              onChange={(ally) => set({ ally })}
            >
              {takesCode(plan) && (
                <CodeField
                  label="A friend’s flagship code (optional)"
                  code={plan.code}
                  refusal={friend?.refusal}
                  onChange={(code) => set({ code })}
                />
              )}
              {friend?.design && (
                <FriendsShip berth={berth} design={friend.design}>
                  Your ally flies it, with the starter deck that pays for it.
                </FriendsShip>
              )}
            </Seat>
          ))}
          {[...enemies.entries()].map(([at, seat]) => (
            <Seat
              key={at}
              {...{ berth, seat }}
              name={enemies.length === 1 ? 'Your enemy' : `Enemy ${at + 1}`}
              side="them"
              onChange={(changed) => set({ enemies: plan.enemies.with(at, changed) })}
            />
          ))}
          <label className="tickbox">
            <input type="checkbox" checked={!flagships} onChange={() => set({ mode: flagships ? PATROL : DUEL })} />
            Play without flagships
          </label>
        </section>
        {shared ? (
          <section className="panel bay-stack" aria-label="Your fleet">
            <h2>Your fleet</h2>
            <p>
              You take turns on this device. To keep it fair, everyone has a starter deck, and there are no rewards.
            </p>
            <StarterChoice berth={berth} deck={plan.starter} onChange={(starter) => set({ starter })} />
          </section>
        ) : (
          <LoadoutPicker berth={berth} flagships={flagships} back={String(query)} />
        )}
      </div>
      <LaunchBar
        berth={berth}
        shared={shared}
        summary={`${plan.format}, ${shared ? 'on this device' : `against ${foes}`}.`}
        obstacle={friend?.refusal && 'Your friend’s code cannot be used. Mend it, or clear it.'}
        duel={(latest) => plannedDuel(fleet, latest)}
      />
    </Room>
  );
}
