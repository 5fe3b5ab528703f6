import { type ReactNode, useState } from 'react';
import { series } from '../../../../core/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { lastFight } from '../advice.tsx';
import { DeedButton } from '../DeedButton.tsx';
import { obstacle } from '../offers.ts';
import { Army } from '../rows/Army.tsx';
import { Row, Strength } from '../rows/Row.tsx';
import { placesIn, type RunProps, rulesOf } from '../spots.ts';
import { Talk } from '../Talk.tsx';
import type { Hands } from '../use-controls.ts';
import { openStops, RouteMap, type Waypoint } from './RouteMap.tsx';
import { StopName, StopPicture } from './Stop.tsx';
import { ROWS_ON_A_PAGE } from './spread.ts';

/** The stop that the map opens on: one to go to, a plain fight if possible, or else the present one. */
export function firstWaypoint(table: RunProps): Waypoint {
  const { route, path } = table.view;
  const row = path.length;
  const ahead = [...(route[row]?.keys() ?? [])].filter(
    (stop) => obstacle(table, { kind: 'travel', stop }) === undefined,
  );
  const place = ahead.find((stop) => route[row][stop].kind === 'fight') ?? ahead[0];
  return place === undefined ? { row: row - 1, place: path[row - 1] } : { row, place };
}

function prospectOf(table: RunProps, { row, place }: Waypoint): string {
  const { route, path } = table.view;
  const { kind, encounter } = route[row][place];
  if (!openStops(table.view)[row].includes(place)) return 'No road leads there now.';
  if (row === route.length - 1) return 'Beat it to win the run.';
  if (kind !== 'fight' && row >= path.length - 1) return 'A hard fight. Win it, and you take a relic.';
  const { name, flavor } = rulesOf(table).content.encounters[encounter];
  return flavor && `${name}: “${flavor}”`;
}

interface JourneyProps extends Hands {
  /** Its enemy is the one in the table's view. */
  readonly chosen: Waypoint;
  onChoose(waypoint: Waypoint): void;
  onClose(): void;
}

/** The map, with the enemy at the chosen stop set against the army. */
export function Journey({ table, controls, chosen, onChoose, onClose }: JourneyProps): ReactNode {
  const { view } = table;
  const { route, path, phase, army } = view;
  const pageOf = (row: number): number => Math.floor(row / ROWS_ON_A_PAGE);
  const [page, setPage] = useState(pageOf(chosen.row));
  const end = route.length - 1;
  const stop = route[chosen.row][chosen.place];
  const travelling = phase === 'route';
  const reachable = travelling && chosen.row === path.length && openStops(view)[chosen.row].includes(chosen.place);
  const fought = travelling ? lastFight(table) : undefined;
  const opening = army.length === 0 && path.length === 1 && chosen.row === 0;
  const names = rulesOf(table)
    .content.mythologies.filter(({ id }) => view.mythologies.includes(id))
    .map(({ name }) => name);
  const welcome = names.length > 0 && `This run's gods are ${series(names)}.`;

  function show(waypoint: Waypoint): void {
    setPage(pageOf(waypoint.row));
    onChoose(waypoint);
  }

  const turn = (by: number, label: string, limit: string): ReactNode => {
    const possible = page + by >= 0 && page + by <= pageOf(end);
    return (
      <Button
        icon={by < 0 ? 'back' : 'next'}
        aria-label={label}
        title={possible ? label : limit}
        aria-disabled={possible ? undefined : true}
        onClick={() => possible && setPage(page + by)}
      />
    );
  };
  const onward = reachable ? (
    <DeedButton table={table} controls={controls} deed={{ kind: 'travel', stop: chosen.place }} shortcut="e" primary>
      Go there
    </DeedButton>
  ) : (
    <Button kind="primary" data-key="e" onClick={travelling ? () => show(firstWaypoint(table)) : onClose}>
      {travelling ? 'Show my choices' : 'To the shop'}
    </Button>
  );
  return (
    <>
      <div className="atlas plate">
        <RouteMap table={table} page={page} chosen={chosen} onChoose={show} />
        <div className="atlas-pages" data-keys>
          {turn(-1, 'Earlier fights', 'The route starts here.')}
          <Button onClick={() => show({ row: end, place: 0 })}>
            <StopPicture art={table} stop={route[end][0]} />
            Last boss: {route[end][0].name}
          </Button>
          {turn(1, 'Later fights', 'The route ends here.')}
        </div>
      </div>
      <Row
        art={table}
        name="enemy"
        label="Enemy"
        heading={<StopName stop={stop} />}
        aside={<Strength pieces={view.enemy} />}
        entries={placesIn(view, 'enemy')}
        controls={controls}
      />
      <Talk
        table={table}
        prompt={
          travelling
            ? 'Choose your next fight'
            : opening
              ? `${route.length} fights lie ahead`
              : `Fight ${chosen.row + 1} of ${route.length}`
        }
        detail={[
          fought?.words,
          opening && welcome,
          opening ? 'Press any stop to see what waits there.' : prospectOf(table, chosen),
        ]
          .filter(Boolean)
          .join(' ')}
        buttons={
          <>
            {onward}
            {fought?.button}
          </>
        }
      />
      <Army
        table={table}
        controls={controls}
        notice={army.length === 0 && <span className="vacant">No one yet</span>}
      />
    </>
  );
}
