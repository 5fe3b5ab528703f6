import { type PointerEvent, type ReactNode, useRef } from 'react';
import { cardAt } from '../../../rulesets/armada/view.ts';
import { Card } from '../../ui/Card.tsx';
import { actorOf, isRunaway, useChain } from '../table/effects/chain.ts';
import { useEffects } from '../table/effects/effects.ts';
import { TARGETS, tableKeys, useNextFocus } from '../table/keyboard.ts';
import { Recent } from '../table/Recent.tsx';
import { heldSpot } from '../table/spots.ts';
import { animate } from './effects.ts';
import { faceAt } from './faces.ts';
import { Field } from './field/Field.tsx';
import { Hand, Slipway } from './Hand.tsx';
import { Inspector } from './Inspector.tsx';
import { Panels } from './panels/Panels.tsx';
import { isFinale, isIncome, isRoutine } from './pause.ts';
import { Captains } from './players/Players.tsx';
import { type ArmadaProps, homeOf, sideOf, slotSpot } from './spots.ts';
import { Bridge } from './Talk.tsx';
import { useControls } from './use-controls.ts';
import { useDrag } from './use-drag.ts';
import { useHurry } from './use-hurry.ts';

const ORDERS = '.orders > button';
/** More than the list of recent events can show, once the routine is left out. */
const RECENT_FRAMES = 120;

/** What takes the middle of the table for a moment: a card that has no slot, a new turn, a defeat or the end. */
function Herald(table: ArmadaProps): ReactNode {
  const { event, view, text } = table.frames[table.frames.length - 1];
  const side = sideOf(table, view.active);
  if (event.type === 'played' && event.unit.card !== null) {
    const { kind } = cardAt(table.game, view, event.unit.card);
    if (kind === 'ship' || kind === 'structure' || (view.active === view.viewer && kind !== 'flagship')) return null;
    return (
      <div className={`cast ${side}`} aria-hidden="true">
        <Card face={faceAt(table, event.unit.card)} />
      </div>
    );
  }
  if (!isFinale(event) && !(event.type === 'turn' && view.active === view.viewer)) return null;
  return (
    <div className={`banner ${side}`} data-event={event.type} aria-hidden="true">
      {event.type === 'turn' ? 'Your turn' : text}
    </div>
  );
}

export function Board(table: ArmadaProps): ReactNode {
  const { view, frames, activity } = table;
  const root = useRef<HTMLElement>(null);
  const chain = useChain(frames, activity);
  const skip = useHurry(table, isRunaway(chain.filter(({ event }) => !isIncome(event))));
  const controls = useControls(table, skip);
  const hands = { table, controls };
  const layer = useEffects(root, table, animate);
  const { drag, handlers } = useDrag(hands, layer);
  const { lifted, offers } = controls;
  useNextFocus(root, activity, controls, ORDERS, controls.peek);

  const aiming = [...offers.values()].some(({ light }) => light === 'target');
  const onKeyDown = tableKeys({
    usable: aiming ? `${TARGETS}, ${ORDERS}` : `.piece, ${ORDERS}`,
    onEscape: activity === 'showing' ? skip : controls.putDown,
    onNumber(number) {
      const slot = slotSpot(homeOf(table), number - 1);
      if (offers.has(slot) || !aiming || view.choice !== null)
        controls.press(offers.has(slot) ? slot : heldSpot(number - 1));
    },
  });

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (!(event.target as Element).closest('button, a, dialog')) controls.putDown();
    handlers.onPointerDown?.(event);
  }

  const playing = view.viewer !== 'spectator' && !view.bases[view.viewer].defeated;
  const recent = frames.slice(-RECENT_FRAMES).filter(({ event }) => event.type === 'turn' || !isRoutine(event));
  const actor = view.choice?.card ?? actorOf(recent);
  return (
    <section
      ref={root}
      className="armada"
      aria-label="Table"
      tabIndex={-1}
      data-aiming={aiming}
      data-onlooker={!playing}
      data-holding={lifted !== undefined && controls.inspected === lifted}
      data-dragging={drag && (drag.move === undefined ? 'astray' : 'over')}
      {...handlers}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
    >
      {table.controls}
      {playing && <Slipway {...hands} />}
      {playing && <Hand {...hands} />}
      <Field {...hands} chain={chain} aimedAt={drag?.slot}>
        {activity === 'showing' && chain.length > 0 && <Herald key={frames.length} {...table} />}
      </Field>
      <div className="roster">
        <Captains {...hands} side="them" />
        <Recent frames={recent} sideOf={(frame) => sideOf(table, frame.view.active)} />
        <Captains {...hands} side="you" />
      </div>
      <Bridge {...hands} actor={actor} />
      <Panels {...hands} />
      <Inspector {...hands} actor={actor} />
      <div ref={layer} className="effects" aria-hidden="true" />
    </section>
  );
}
