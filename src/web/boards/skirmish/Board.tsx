import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { Card } from '../../ui/Card.tsx';
import { actorOf, isRunaway, lineUp, type Standing, useChain } from '../table/effects/chain.ts';
import { useEffects } from '../table/effects/effects.ts';
import { READY, TARGETS, tableKeys, useNextFocus } from '../table/keyboard.ts';
import { Recent } from '../table/Recent.tsx';
import { heldSpot } from '../table/spots.ts';
import { Draft } from './Draft.tsx';
import { animate } from './effects.ts';
import { Inspector } from './Inspector.tsx';
import { Hand, Lane } from './Lane.tsx';
import { Player } from './Player.tsx';
import type { SkirmishProps } from './spots.ts';
import { Talk } from './Talk.tsx';
import { useControls } from './use-controls.ts';

const DEEDS = '.deeds button';

/** What takes the middle of the table for a moment: a new turn, a spell, or the end. */
function Herald({ game, pictures, frames, seat }: SkirmishProps): ReactNode {
  const { event, view, text } = frames[frames.length - 1];
  const side = view.active === seat ? 'you' : 'them';
  if (event.type === 'played' && view.spell !== null) {
    return (
      <div className={`cast ${side}`} aria-hidden="true">
        <Card face={faceOf(game, pictures, view.spell.card)} />
      </div>
    );
  }
  if (event.type !== 'ended' && !(event.type === 'turn' && view.active === view.viewer)) return null;
  return (
    <div className={`banner ${side}`} data-event={event.type} aria-hidden="true">
      {event.type === 'turn' ? 'Your turn' : text}
    </div>
  );
}

function Battle(table: SkirmishProps): ReactNode {
  const { game, pictures, view, seat, frames, activity, onSkip } = table;
  const root = useRef<HTMLElement>(null);
  const controls = useControls(table);
  const layer = useEffects(root, table, animate);
  const chain = useChain(frames, activity);
  const runaway = activity === 'showing' && isRunaway(chain);
  useEffect(() => {
    if (runaway) onSkip();
  }, [runaway, onSkip]);

  const { lifted } = controls;
  useNextFocus(root, activity, controls, DEEDS);
  const onKeyDown = tableKeys({
    usable: `${TARGETS}, ${READY}, ${DEEDS}`,
    onEscape: activity === 'showing' ? controls.skip : controls.putDown,
    onNumber: (number) => controls.press(heldSpot(number - 1)),
  });

  function onPointerDown({ target }: PointerEvent): void {
    if (!(target as Element).closest('button, a, dialog')) controls.putDown();
  }

  const side = { game, pictures, view, names: table.names, controls };
  const lineOf = (of: Seat): Standing[] => lineUp(chain, view, ({ sides }) => sides[of].board);
  const actor = view.choice?.card ?? actorOf(frames);
  return (
    <section
      ref={root}
      className="skirmish"
      aria-label="Table"
      tabIndex={-1}
      data-aiming={activity === 'choosing' && (lifted !== undefined || view.choice !== null)}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
    >
      {table.controls}
      <Player table={table} of={1 - seat} controls={controls} />
      <Lane {...side} seat={1 - seat} line={lineOf(1 - seat)} />
      <Talk table={table} controls={controls} actor={actor} />
      <Lane {...side} near seat={seat} line={lineOf(seat)} />
      <Player table={table} of={seat} controls={controls} />
      <Hand {...side} seat={seat} />
      <Recent frames={frames} sideOf={(frame) => (frame.view.active === seat ? 'you' : 'them')} />
      <Inspector table={table} controls={controls} actor={actor} />
      {activity === 'showing' && chain.length > 0 && <Herald key={frames.length} {...table} />}
      <div ref={layer} className="effects" aria-hidden="true" />
    </section>
  );
}

export function Board(table: SkirmishProps): ReactNode {
  const { draft } = table.view;
  return draft === null ? <Battle {...table} /> : <Draft table={table} draft={draft} />;
}
