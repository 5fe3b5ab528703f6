import { type ReactNode, useState } from 'react';
import type { BotName } from '../../bots/bots.ts';
import type { Seat } from '../../core/ruleset.ts';
import { capitalise } from '../../core/words.ts';
import type { BotPlan } from '../../online/protocol.ts';
import { DUEL, STRENGTHS } from '../../profile/fleet/plan.ts';
import { fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { later } from '../ui/later.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { type InRoom, nameIn } from './room.ts';
import { ticketFor } from './tickets.ts';

const Lending = later(async () => (await import('./Fleet.tsx')).Lending);

/** In a lobby: the host's say over another seat, and a player's way to change sides. */
export function SeatControls({ visit, open, seen, seat }: InRoom & { readonly seat: Seat }): ReactNode {
  const { room, seat: own } = seen;
  const { attempt, refusal } = useAttempt('The seat was not changed');
  const [preset, setPreset] = useState<number>();
  const state = room.seats[seat];
  if (own === null || own === seat) return null;
  const hosting = own === room.host;
  const presets = open.mode.ruleset.presets ?? [];
  const arrange = (bot: BotPlan | null): void => attempt(async () => void (await visit.ask('arrange', { seat, bot })));
  const move = (): Promise<void> =>
    visit.sit({ name: nameIn(room.seats[own]), seat, bring: ticketFor(room.code)?.bring ?? {} });
  const flagship = state.kind === 'bot' ? state.flagship : undefined;
  const plan = (bot: string): BotPlan => ({ bot: bot as BotName, ...(flagship ? { flagship } : { preset }) });

  function deal(bot: string, value: string): void {
    const deck = value === '' ? undefined : Number(value);
    setPreset(deck);
    arrange({ bot: bot as BotName, preset: deck });
  }

  return (
    <div className="room-controls">
      {hosting && state.kind !== 'person' && (
        <select
          aria-label={`Who plays seat ${seat + 1}`}
          value={state.kind === 'bot' ? state.bot : ''}
          onChange={({ target }) => arrange(target.value === '' ? null : plan(target.value))}
        >
          <option value="">For a friend</option>
          {STRENGTHS.map((bot) => (
            <option key={bot} value={bot}>
              {capitalise(bot)} bot
            </option>
          ))}
        </select>
      )}
      {hosting && state.kind === 'bot' && presets.length > 1 && flagship === undefined && (
        <select
          aria-label={`Deck of seat ${seat + 1}`}
          value={preset ?? ''}
          onChange={({ target }) => deal(state.bot, target.value)}
        >
          <option value="">Any deck</option>
          {presets.map(({ name }, at) => (
            <option key={name} value={at}>
              {name}
            </option>
          ))}
        </select>
      )}
      {hosting && state.kind === 'bot' && fleetIn(open.game) && room.mode === DUEL && (
        <Lending open={open} level={room.level} onLend={(design) => arrange({ bot: state.bot, flagship: design })} />
      )}
      {state.kind === 'open' && room.seats.length > 2 && <Button onClick={() => attempt(move)}>Move here</Button>}
      {hosting && state.kind === 'person' && (
        <Confirm
          label="Remove"
          subject={state.name}
          question="Empty this seat?"
          yes="Yes, remove"
          onConfirm={() => arrange(null)}
        >
          {state.name} loses the seat, and can still watch.
        </Confirm>
      )}
      {refusal}
    </div>
  );
}
