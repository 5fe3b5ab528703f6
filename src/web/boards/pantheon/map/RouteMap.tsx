import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Result } from '../../../../core/ruleset.ts';
import type { PantheonView } from '../../../../rulesets/pantheon/view.ts';
import { nameStop } from '../../../../rulesets/pantheon/words.ts';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { obstacle } from '../offers.ts';
import type { RunProps } from '../spots.ts';
import { Kind, StopPicture } from './Stop.tsx';
import { type Spread, spreadRoute } from './spread.ts';

export interface Waypoint {
  readonly row: number;
  readonly place: number;
}

export const RESULT_ICONS: Readonly<Record<Result, IconName>> = { won: 'check', drawn: 'equal', lost: 'cross' };

/** By row: the places that the run has passed through or can still reach. */
export function openStops({ route, path }: PantheonView): number[][] {
  const open = path.map((place) => [place]);
  for (let row = path.length; row < route.length; row++) {
    open.push([...new Set(open[row - 1].flatMap((place) => route[row - 1][place].next))]);
  }
  return open;
}

/** Drawn upwards in a square, which the styles stretch, and turn where the map runs across. */
function Roads({ view, spread: { rows, along } }: { readonly view: PantheonView; readonly spread: Spread }): ReactNode {
  const { route, path } = view;
  const open = openStops(view);
  const point = (row: number, place: number): string =>
    `${(100 * (place + 0.5)) / route[row].length} ${100 - along(row)}`;
  const roads = route.flatMap((stops, row) =>
    row < rows[0].row - 1 || row > rows[rows.length - 1].row
      ? []
      : stops.flatMap(({ next }, place) =>
          next.map((to) => {
            const usable = open[row].includes(place) && open[row + 1].includes(to);
            const d = `M${point(row, place)}L${point(row + 1, to)}`;
            return <path key={d} d={d} data-road={usable ? (row + 1 < path.length ? 'taken' : 'open') : 'shut'} />;
          }),
        ),
  );
  return (
    <svg className="roads" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <g>{roads}</g>
    </svg>
  );
}

interface RouteMapProps {
  readonly table: RunProps;
  readonly page: number;
  readonly chosen: Waypoint;
  onChoose(waypoint: Waypoint): void;
}

/** One page of the route, with the rest beside it where there is room. Any stop can be chosen, to see what waits there. */
export function RouteMap({ table, page, chosen, onChoose }: RouteMapProps): ReactNode {
  const { view } = table;
  const { route, path, results } = view;
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void =>
      setWidth(element.offsetWidth / Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const spread = spreadRoute(route.length, page, width);
  const open = openStops(view);

  function stopAt(row: number, place: number): ReactNode {
    const stop = route[row][place];
    const result = path[row] === place ? results[row] : undefined;
    const here = path[row] === place && row === path.length - 1;
    const next = row === path.length && obstacle(table, { kind: 'travel', stop: place }) === undefined;
    const current = chosen.row === row && chosen.place === place;
    const shut = !open[row].includes(place);
    const onward = stop.next.length > 0 && `Leads to ${stop.next.map((to) => route[row + 1][to].name).join(' or ')}`;
    const facts = [
      `Fight ${row + 1}: ${nameStop(stop)}`,
      result,
      here && 'You are here',
      next && 'You can go here',
      shut ? 'Out of reach' : onward,
    ];
    return (
      <button
        key={place}
        type="button"
        className="stop"
        title={nameStop(stop)}
        data-kind={stop.kind}
        data-state={next ? 'next' : shut ? 'shut' : here ? 'here' : 'open'}
        aria-label={facts.filter(Boolean).join('. ')}
        aria-current={current}
        // The arrow keys reach the rest, which would be dozens of stops for Tab.
        tabIndex={current || next ? 0 : -1}
        onClick={() => onChoose({ row, place })}
      >
        <StopPicture art={table} stop={stop} />
        <span className="stop-name">{stop.name}</span>
        <span className="stop-tags">
          {here && <span className="stop-kind">You</span>}
          <Kind kind={stop.kind} />
        </span>
        {result && (
          <span className="stop-result" data-result={result}>
            <Icon name={RESULT_ICONS[result]} />
          </span>
        )}
      </button>
    );
  }

  return (
    <div ref={box} className="route" data-keys>
      <Roads view={view} spread={spread} />
      {table.deal && <span className="atlas-seed">Seed {table.deal.seed}</span>}
      <ol aria-label="Route" data-whole={spread.rows.some(({ near }) => !near)}>
        {spread.rows.map(({ row, near, share }) => (
          <li key={row} data-depth={row + 1} data-near={near} style={{ flexGrow: share }}>
            {route[row].map((_, place) => stopAt(row, place))}
          </li>
        ))}
      </ol>
    </div>
  );
}
