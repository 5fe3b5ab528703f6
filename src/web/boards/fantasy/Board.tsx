import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { series } from '../../../core/words.ts';
import type { Duel } from '../../../rulesets/fantasy/duel/duel.ts';
import { type DuelEvent, type DuelView, duelMove, slotOf, statOf } from '../../../rulesets/fantasy/duel/view.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, describeFace } from '../../ui/Card.tsx';
import type { BoardProps } from '../board.ts';
import { isSpectator } from '../seating.ts';
import { Commentary } from '../table/Commentary.tsx';
import { tableKeys } from '../table/keyboard.ts';
import { Clash } from './Clash.tsx';
import { heldFace, roundsShown } from './rounds.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { StatPicker } from './StatPicker.tsx';
import { EnvironmentPlate, Queue, Rival } from './Surroundings.tsx';
import { Reason, Recap } from './Talk.tsx';

function promptFor({ activity, view, names }: BoardProps<DuelView, DuelEvent>): string {
  if (activity === 'choosing') return 'Your move: choose a card';
  if (activity === 'showing') return 'Playing the round…';
  const awaited = names.filter((_, seat) => seat !== view.viewer && !view.ready[seat]);
  return activity === 'waiting' && awaited.length > 0 ? `Waiting for ${series(awaited)}…` : '';
}

export function Board(props: BoardProps<DuelView, DuelEvent>): ReactNode {
  const { game, pictures, seat, names, frames, view, activity, moves, controls, guide, onMove, onSkip } = props;
  const art = { game, pictures };
  const table = { ...art, view, names };
  const rival = { ...table, terms: (props.mode.ruleset as Duel).terms };
  const hand = useRef<HTMLUListElement>(null);
  const [slot, setSlot] = useState<number>();
  const offered = moves.filter((move) => slotOf(move) === slot).map(statOf);
  const lifted = slot === undefined || offered.length === 0 ? undefined : heldFace(art, view.hand[slot]);
  const rounds = roundsShown(frames);
  const latest = rounds.at(-1);
  const eventful = view.crossed || latest?.frames.some(({ event }) => 'unit' in event);
  const onTable = view.sealed === null ? undefined : slotOf(view.sealed);

  useEffect(() => hand.current?.querySelector('button')?.focus({ preventScroll: true }), []);

  function focusHand(at: number = slot ?? 0): void {
    hand.current?.querySelectorAll('button')[at]?.focus({ preventScroll: true });
  }

  function pickUp(at: number): void {
    if (activity === 'showing') onSkip();
    else if (moves.some((move) => slotOf(move) === at)) setSlot(at);
  }

  function putDown(): void {
    focusHand();
    setSlot(undefined);
  }

  function play(stat: number | undefined): void {
    if (slot === undefined || stat === undefined) return;
    putDown();
    onMove(duelMove(slot, stat));
  }

  const onKeyDown = tableKeys({
    onEscape: () => (lifted ? putDown() : activity === 'showing' && onSkip()),
    onNumber: (number) => (lifted ? play(offered[number - 1]) : pickUp(number - 1)),
  });

  function skip(): void {
    focusHand();
    onSkip();
  }

  return (
    <section
      className="board duel"
      aria-label="Table"
      data-spectator={isSpectator(table)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {controls}
      <Scoreboard view={view} seat={seat} names={names} rounds={rounds} />
      <EnvironmentPlate {...art} view={view} />
      <Rival {...rival} seat={1 - seat} />
      <div className="arena">
        {lifted ? (
          <StatPicker key={slot} face={lifted} offered={offered} onPick={play} />
        ) : (
          <Clash {...table} seat={seat} round={latest} frame={frames.at(-1)} crossed={view.crossed} />
        )}
      </div>
      <Commentary
        guide={guide}
        activity={activity}
        reason={<Reason {...table} seat={seat} round={latest} lifted={lifted} />}
        prompt={lifted ? 'Now choose a stat' : promptFor(props)}
        onSkip={skip}
      >
        {lifted && <Button onClick={putDown}>Put card back</Button>}
        {activity === 'choosing' && !lifted && eventful && latest && <Recap {...table} seat={seat} round={latest} />}
      </Commentary>
      {isSpectator(table) && <Rival {...rival} seat={seat} near />}
      <ul
        ref={hand}
        hidden={isSpectator(table)}
        className="hand"
        aria-label="Your hand"
        data-lit={activity === 'choosing' && !lifted}
        style={{ '--cards': view.hand.length } as CSSProperties}
        tabIndex={activity === 'watching' ? 0 : undefined}
        onKeyDown={moveFocusByArrows}
      >
        {view.hand.map((held, at) => {
          const face = heldFace(art, held);
          // The buttons keep their places, and so the focus, while the cards slide along.
          const card = <Card key={held.card} face={face} />;
          return (
            <li key={at} data-played={at === onTable} data-offered={moves.some((move) => slotOf(move) === at)}>
              {activity === 'watching' ? (
                <span role="img" aria-label={describeFace(face)}>
                  {card}
                </span>
              ) : (
                <button
                  type="button"
                  className="card-button"
                  aria-label={describeFace(face)}
                  aria-pressed={lifted !== undefined && at === slot}
                  onClick={() => pickUp(at)}
                >
                  {card}
                  {at < 9 && <kbd data-key={at + 1} />}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <Queue {...art} view={view} />
    </section>
  );
}
