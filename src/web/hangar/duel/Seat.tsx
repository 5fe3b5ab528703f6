import { type ReactNode, useId } from 'react';
import { capitalise } from '../../../core/words.ts';
import { PERSON } from '../../../match/retrace.ts';
import { PLAYERS } from '../../../profile/fleet/plan.ts';
import type { SeatPlan } from '../../../profile/fleet/types.ts';
import { Select } from '../../ui/Select.tsx';
import type { BerthProps } from '../berth.ts';
import { Chips } from '../parts/Chips.tsx';

interface StarterChoiceProps extends BerthProps, Pick<SeatPlan, 'deck'> {
  onChange(deck: string): void;
}

export function StarterChoice({ berth: { fleet }, deck, onChange }: StarterChoiceProps): ReactNode {
  if (fleet.starters.length < 2) return null;
  const starters = fleet.starters.map(({ name }) => [name, name] as const);
  return (
    <Select label={<b>Deck</b>} choices={[['', 'Any, at random'], ...starters]} value={deck} onChange={onChange} />
  );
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

/** Who plays a seat, and with what deck. */
export function Seat({ berth, name, side, seat, dealt, children, onChange }: SeatProps): ReactNode {
  const heading = useId();
  return (
    <section className={`bay-seat ${side}`} aria-labelledby={heading}>
      <h3 id={heading}>{name}</h3>
      <Chips
        legend="Played by"
        look="bare"
        choices={PLAYERS.map((value) => ({ value, label: value === PERSON ? 'Friend' : capitalise(value) }))}
        value={seat.bot}
        onChange={(bot) => onChange({ ...seat, bot })}
      />
      {!dealt && <StarterChoice berth={berth} deck={seat.deck} onChange={(deck) => onChange({ ...seat, deck })} />}
      {children}
    </section>
  );
}
