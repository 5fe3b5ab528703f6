/** How the rows of the route share the map. */
export const ROWS_ON_A_PAGE = 5;

/** The room for a row, in rem: one with its stops' names, and one without. */
const NAMED = 6.25;
const BARE = 3;

export interface Spread {
  /** The rows that are drawn, in order. Those of the page are `near`. */
  readonly rows: readonly { readonly row: number; readonly near: boolean; readonly share: number }[];
  /** How far along the map a row's middle is, from 0 to 100, or beyond for a row that is not drawn. */
  along(row: number): number;
}

/** The whole route if a map so many rem wide has room for it, with most of the room for the page; or else the page. */
export function spreadRoute(length: number, page: number, width: number): Spread {
  const all = Array.from({ length }, (_, row) => {
    const near = Math.floor(row / ROWS_ON_A_PAGE) === page;
    return { row, near, share: near ? NAMED : BARE };
  });
  const roomFor = (rows: Spread['rows']): number => rows.reduce((sum, { share }) => sum + share, 0);
  const whole = width >= ROWS_ON_A_PAGE * NAMED + Math.max(ROWS_ON_A_PAGE, length - ROWS_ON_A_PAGE) * BARE;
  const rows = whole ? all : all.filter(({ near }) => near);
  const start = roomFor(all.slice(0, rows[0].row));
  return { rows, along: (row) => (100 * (roomFor(all.slice(0, row)) + all[row].share / 2 - start)) / roomFor(rows) };
}
