import { type ReactNode, useRef } from 'react';
import type { CardFace } from '../../../art/face.ts';
import { cardAt } from '../../../rulesets/armada/view.ts';
import { actorOf, isRunaway, useChain } from '../table/effects/chain.ts';
import { useEffects } from '../table/effects/effects.ts';
import { Herald } from '../table/effects/Herald.tsx';
import { DEEDS, TARGETS, tableKeys, useNextFocus } from '../table/keyboard.ts';
import { Recent } from '../table/Recent.tsx';
import { Surface } from '../table/Surface.tsx';
import { heldSpot } from '../table/spots.ts';
import { useHurry } from '../table/use-hurry.ts';
import { animate } from './effects.ts';
import { faceAt } from './faces.ts';
import { Field } from './field/Field.tsx';
import { Hand, Slipway } from './Hand.tsx';
import { Inspector } from './Inspector.tsx';
import { Panels } from './panels/Panels.tsx';
import { isFinale, isIncome, isRoutine } from './pause.ts';
import { Captains } from './players/Players.tsx';
import { type ArmadaProps, homeOf, sideOf, slotSpot } from './spots.ts';
import { Talk } from './Talk.tsx';
import { useControls } from './use-controls.ts';
import { useDrag } from './use-drag.ts';

/** More than the list of recent events can show, once the routine is left out. */
const RECENT_FRAMES = 120;

/** The card that has just been played, if it has no slot and is news to the viewer. */
function castIn(table: ArmadaProps, { event, view }: ArmadaProps['frames'][number]): CardFace | undefined {
  if (event.type !== 'played' || event.unit.card === null) return undefined;
  const { kind } = cardAt(table.game, view, event.unit.card);
  const seen = kind === 'ship' || kind === 'structure' || (view.active === view.viewer && kind !== 'flagship');
  return seen ? undefined : faceAt(table, event.unit.card);
}

export function Board(table: ArmadaProps): ReactNode {
  const { view, frames, activity } = table;
  const root = useRef<HTMLElement>(null);
  const chain = useChain(frames, activity);
  const skip = useHurry(table, isRunaway(chain.filter(({ event }) => !isIncome(event))), {
    type: 'defeated',
    has: isFinale,
  });
  const controls = useControls(table, skip);
  const hands = { table, controls };
  const layer = useEffects(root, table, animate);
  const { drag, handlers } = useDrag(hands, layer);
  const { lifted, offers } = controls;
  useNextFocus(root, activity, controls, controls.peek);

  const aiming = [...offers.values()].some(({ light }) => light === 'target');
  const onKeyDown = tableKeys({
    usable: aiming ? `${TARGETS}, ${DEEDS}` : `.piece, ${DEEDS}`,
    onEscape: activity === 'showing' ? skip : controls.putDown,
    onNumber(number) {
      const slot = slotSpot(homeOf(table), number - 1);
      if (offers.has(slot) || !aiming || view.choice !== null)
        controls.press(offers.has(slot) ? slot : heldSpot(number - 1));
    },
  });

  const playing = view.viewer !== 'spectator' && !view.bases[view.viewer].defeated;
  const recent = frames.slice(-RECENT_FRAMES).filter(({ event }) => event.type === 'turn' || !isRoutine(event));
  const actor = view.choice?.card ?? actorOf(recent);
  const frame = activity === 'showing' ? chain.at(-1) : undefined;
  return (
    <Surface
      ref={root}
      className="armada"
      layer={layer}
      putDown={controls.putDown}
      data-aiming={aiming}
      data-onlooker={!playing}
      data-holding={lifted !== undefined && controls.inspected === lifted}
      data-dragging={drag && (drag.move === undefined ? 'astray' : 'over')}
      {...handlers}
      onKeyDown={onKeyDown}
    >
      {table.controls}
      {playing && <Slipway {...hands} />}
      {playing && <Hand {...hands} />}
      <Field {...hands} chain={chain} aimedAt={drag?.slot}>
        {frame && (
          <Herald
            key={frames.length}
            frame={frame}
            side={sideOf(table, frame.view.active)}
            cast={castIn(table, frame)}
            final={isFinale(frame.event)}
          />
        )}
      </Field>
      <div className="roster">
        <Captains {...hands} side="them" />
        <Recent frames={recent} sideOf={(shown) => sideOf(table, shown.view.active)} />
        <Captains {...hands} side="you" />
      </div>
      <Talk {...hands} actor={actor} />
      <Panels {...hands} />
      <Inspector {...hands} actor={actor} />
    </Surface>
  );
}
