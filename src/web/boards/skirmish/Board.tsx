import { type ReactNode, useRef } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { actorOf, isRunaway, lineUp, type Standing, useChain } from '../table/effects/chain.ts';
import { useEffects } from '../table/effects/effects.ts';
import { Herald } from '../table/effects/Herald.tsx';
import { DEEDS, READY, TARGETS, tableKeys, useNextFocus } from '../table/keyboard.ts';
import { Recent } from '../table/Recent.tsx';
import { Surface } from '../table/Surface.tsx';
import { heldSpot } from '../table/spots.ts';
import { useHurry } from '../table/use-hurry.ts';
import { Draft } from './Draft.tsx';
import { animate } from './effects.ts';
import { Hand } from './Hand.tsx';
import { Inspector } from './Inspector.tsx';
import { Lane } from './Lane.tsx';
import { Player } from './Player.tsx';
import type { SkirmishProps } from './spots.ts';
import { Talk } from './Talk.tsx';
import { useControls } from './use-controls.ts';

function Battle(table: SkirmishProps): ReactNode {
  const { game, pictures, view, seat, frames, activity } = table;
  const root = useRef<HTMLElement>(null);
  const layer = useEffects(root, table, animate);
  const chain = useChain(frames, activity);
  const controls = useControls(table, useHurry(table, isRunaway(chain)));
  const { lifted } = controls;
  useNextFocus(root, activity, controls);
  const onKeyDown = tableKeys({
    usable: `${TARGETS}, ${READY}, ${DEEDS}`,
    onEscape: activity === 'showing' ? controls.skip : controls.putDown,
    onNumber: (number) => controls.press(heldSpot(number - 1)),
  });

  const side = { game, pictures, view, names: table.names, controls };
  const lineOf = (of: Seat): Standing[] => lineUp(chain, view, ({ sides }) => sides[of].board);
  const actor = view.choice?.card ?? actorOf(frames);
  const frame = activity === 'showing' ? chain.at(-1) : undefined;
  const sideOf = (shown: (typeof frames)[number]): 'you' | 'them' => (shown.view.active === seat ? 'you' : 'them');
  return (
    <Surface
      ref={root}
      className="skirmish"
      layer={layer}
      putDown={controls.putDown}
      data-aiming={activity === 'choosing' && (lifted !== undefined || view.choice !== null)}
      onKeyDown={onKeyDown}
    >
      {table.controls}
      <Player table={table} of={1 - seat} controls={controls} />
      <Lane {...side} seat={1 - seat} line={lineOf(1 - seat)} />
      <Talk table={table} controls={controls} actor={actor} />
      <Lane {...side} near seat={seat} line={lineOf(seat)} />
      <Player table={table} of={seat} controls={controls} />
      <Hand {...side} seat={seat} />
      <Recent frames={frames} sideOf={sideOf} />
      <Inspector table={table} controls={controls} actor={actor} />
      {frame && (
        <Herald
          key={frames.length}
          frame={frame}
          side={sideOf(frame)}
          cast={frame.event.type === 'played' && view.spell ? faceOf(game, pictures, view.spell.card) : undefined}
          final={frame.event.type === 'ended'}
        />
      )}
    </Surface>
  );
}

export function Board(table: SkirmishProps): ReactNode {
  const { draft } = table.view;
  return draft === null ? <Battle {...table} /> : <Draft table={table} draft={draft} />;
}
