import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { usePace } from '../../match/pace.ts';
import { useEffects } from '../table/effects/effects.ts';
import { isOnFelt, Surface } from '../table/Surface.tsx';
import { animate } from './effects.ts';
import { Fight, fightOnShow } from './fight/Fight.tsx';
import { Inspector } from './Inspector.tsx';
import { firstWaypoint, Journey } from './map/Journey.tsx';
import type { Waypoint } from './map/RouteMap.tsx';
import { scout } from './map/Stop.tsx';
import { hasteAfter } from './pause.ts';
import { Status } from './Status.tsx';
import { Merge } from './shop/Merge.tsx';
import { Shop } from './shop/Shop.tsx';
import { hasPicks, Spoils } from './shop/Spoils.tsx';
import { useSeer } from './shop/use-odds.ts';
import { frameOnShow, type RunProps } from './spots.ts';
import { useControls } from './use-controls.ts';
import { useDrag } from './use-drag.ts';
import { keysFor, useFocus } from './use-keys.ts';

type Screen = 'shop' | 'map' | 'fight' | 'spoils';

function screenFor(props: RunProps, mapOpen: boolean): Screen {
  const { view } = props;
  const event = frameOnShow(props)?.event;
  // A merge and what it sets off are shown on the table first.
  if (hasPicks(view) && (event === undefined || event.type === 'offered')) return 'spoils';
  return view.phase === 'route' || mapOpen ? 'map' : 'shop';
}

export function Board(props: RunProps): ReactNode {
  const { view, activity, steering, guide } = props;
  const root = useRef<HTMLElement>(null);
  // A run opens on its map, so that the last boss is known from the start.
  const [mapOpen, setMapOpen] = useState(view.turn === 1 && view.record.actions === 0 && guide === undefined);
  const [scouted, setScouted] = useState<Waypoint & { readonly occasion: string }>();
  const occasion = `${view.turn} ${view.phase} ${mapOpen}`;
  const chosen = scouted?.occasion === occasion ? scouted : firstWaypoint(props);

  const fight = fightOnShow(props);
  const screen = fight ? 'fight' : screenFor(props, mapOpen);
  const boards = fight?.findLast((frame) => frame.view.phase === 'fight')?.view;
  const shown = boards
    ? { ...boards, lives: view.lives }
    : screen === 'map'
      ? scout(props, chosen.row, chosen.place)
      : view;
  const table = boards === view || shown === view ? props : { ...props, view: shown };

  const controls = useControls(table, screen === 'shop');
  const hands = { table, controls };
  const layer = useEffects(root, { ...props, view: boards ?? view }, animate);
  const { drag, handlers } = useDrag(table, controls, layer);
  const seer = useSeer(props);
  useFocus(root, hands, screen, `${chosen.row} ${chosen.place}`);

  // Only a fight can be paused, as only a fight has the buttons to go on.
  const stranded = fight === undefined && activity === 'showing' && steering?.paused;
  useEffect(() => {
    if (stranded) steering?.resume();
  }, [stranded, steering]);

  const hurry = (): void => void (activity === 'showing' && steering?.skipTo(fight ? 'fought' : 'fight'));

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (fight === undefined || (isOnFelt(event) && boards !== view)) hurry();
    handlers.onPointerDown?.(event);
  }

  function showMap(open: boolean): void {
    controls.putDown();
    setMapOpen(open);
  }

  const haste = fight && view.phase === 'fight' && !steering?.paused ? hasteAfter(fight.length) : 1;
  const pace = usePace().factor * haste;

  const mayTurn =
    fight === undefined &&
    view.phase === 'shop' &&
    screen !== 'spoils' &&
    (guide === undefined || activity === 'watching');
  return (
    <Surface
      ref={root}
      className="sanctum"
      layer={layer}
      putDown={controls.putDown}
      style={{ '--pace': pace } as CSSProperties}
      data-screen={screen}
      data-aiming={view.choice !== null && screen === 'shop'}
      {...handlers}
      onPointerDown={onPointerDown}
      onKeyDown={keysFor(hands, screen === 'shop', hurry)}
    >
      {props.controls}
      <Status table={table} mapOpen={mapOpen} onMap={mayTurn ? () => showMap(!mapOpen) : undefined} />
      {fight && <Fight {...hands} fight={fight} />}
      {screen === 'shop' && <Shop {...hands} drag={drag} seer={seer} />}
      {screen === 'spoils' && <Spoils {...hands} />}
      {screen === 'map' && (
        <Journey
          {...hands}
          chosen={chosen}
          onChoose={(waypoint) => setScouted({ ...waypoint, occasion })}
          onClose={() => showMap(false)}
        />
      )}
      <Inspector
        table={table}
        controls={drag ? { ...controls, inspected: undefined, held: drag.from } : controls}
        fight={fight}
      />
      <Merge table={props} />
    </Surface>
  );
}
