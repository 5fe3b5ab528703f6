import { type ReactNode, useId } from 'react';
import { capitalise, counted, series } from '../../../core/words.ts';
import {
  changePlan,
  DUEL,
  FORMATS,
  friendsFlagship,
  PATROL,
  plannedDuel,
  planOf,
  STRENGTHS,
  sidesOf,
} from '../../../profile/fleet/plan.ts';
import type { DuelPlan, SeatPlan } from '../../../profile/fleet/types.ts';
import { bareSeating } from '../../../rulesets/armada/seating.ts';
import type { Berth, BerthProps, RoomProps } from '../berth.ts';
import { contentOf } from '../faces.ts';
import { CodeField, FriendsShip } from '../flagship/Share.tsx';
import { Chips } from '../parts/Chips.tsx';
import { Room } from '../parts/Room.tsx';
import { LaunchBar } from './LaunchBar.tsx';
import { LoadoutPicker } from './LoadoutPicker.tsx';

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
  if (sidesOf(plan).allies.length > 0) return 'You and a computer ally win or lose together.';
  return teams.length > 2 ? 'Everyone fights alone, and the last base standing wins.' : 'Destroy the one enemy base.';
}

interface SeatProps extends BerthProps {
  readonly name: string;
  readonly side: 'you' | 'them';
  readonly seat: SeatPlan;
  /** Its deck is not the player's to choose. */
  readonly dealt?: boolean;
  readonly children?: ReactNode;
  onChange(seat: SeatPlan): void;
}

function Seat({ berth: { fleet }, name, side, seat, dealt, children, onChange }: SeatProps): ReactNode {
  const heading = useId();
  return (
    <section className={`bay-seat ${side}`} aria-labelledby={heading}>
      <h3 id={heading}>{name}</h3>
      <Chips
        legend="Strength"
        look="bare"
        choices={STRENGTHS.map((value) => ({ value, label: capitalise(value) }))}
        value={seat.bot}
        onChange={(bot) => onChange({ ...seat, bot })}
      />
      {!dealt && fleet.starters.length > 1 && (
        <label>
          <b>Deck</b>
          <select value={seat.deck} onChange={({ target }) => onChange({ ...seat, deck: target.value })}>
            <option value="">Any, at random</option>
            {fleet.starters.map((starter) => (
              <option key={starter.name} value={starter.name}>
                {starter.name}
              </option>
            ))}
          </select>
        </label>
      )}
      {children}
    </section>
  );
}

/** A duel of the player's own choosing. The choices are kept for next time. */
export function Setup({ berth, query }: RoomProps): ReactNode {
  const { fleet, progress, change } = berth;
  const plan = planOf(fleet, progress);
  const { allies, enemies } = sidesOf(plan);
  const friend = friendsFlagship(fleet, progress);
  const flagships = plan.mode === DUEL;
  const set = (changed: Partial<DuelPlan>): void => change(changePlan, changed);
  const strengths = series([...new Set(enemies.map(({ bot }) => bot))]);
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
              {flagships && (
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
        <LoadoutPicker berth={berth} flagships={flagships} back={String(query)} />
      </div>
      <LaunchBar
        berth={berth}
        summary={`${plan.format}, against ${counted(enemies.length, `${strengths} enemy`, `${strengths} enemies`)}.`}
        obstacle={friend?.refusal && 'Your friend’s code cannot be used. Mend it, or clear it.'}
        duel={(latest) => plannedDuel(fleet, latest)}
      />
    </Room>
  );
}
