import './design.css';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { GameSource, Problem } from '../../../core/source.ts';
import { useAttempt } from '../../ui/use-attempt.tsx';
import { layoutOf, sheetOf } from '../project/content.ts';
import { type Put, putCells } from '../project/edits.ts';
import { spotOf } from '../project/fixes.ts';
import type { Spot } from '../project/project.ts';
import type { TabProps } from '../tabs.tsx';
import { vocabularyOf } from '../words/completion.ts';
import { ColumnDialog } from './ColumnDialog.tsx';
import type { Desk } from './desk.ts';
import { Grid, type Jump } from './grid/Grid.tsx';
import { markKey } from './grid/grid-context.ts';
import { blockOf, only, rowsMatching, type Selection, shownRows } from './grid/selection.ts';
import { Inspector } from './Inspector.tsx';
import { Problems } from './Problems.tsx';
import { SheetTabs } from './SheetTabs.tsx';
import { Toolbar } from './Toolbar.tsx';

/** Errors come before warnings in a cell that has both. */
function marksOf(source: GameSource, sheet: string, problems: readonly Problem[]): Map<string, Problem> {
  const marks = new Map<string, Problem>();
  for (const problem of problems) {
    const spot = problem.sheet === sheet ? spotOf(source, problem) : undefined;
    for (const key of spot ? [markKey(spot.at, spot.place), markKey(spot.at, -1)] : []) {
      if (marks.get(key)?.severity !== 'error') marks.set(key, problem);
    }
  }
  return marks;
}

/** `?sheet=cards&row=7&column=attack` opens at that cell. */
function askedSpot(source: GameSource, query: URLSearchParams): Spot {
  const place = { sheet: query.get('sheet') ?? 'cards', row: Number(query.get('row')), column: query.get('column') };
  return spotOf(source, { ...place, severity: 'warning', message: '' }) ?? { sheet: '', at: 0, place: 0 };
}

/** The sheets, with the selected card and the game's problems beside them. */
export function DesignTab(props: TabProps): ReactNode {
  const { project, state, problems, icons, query } = props;
  const { source } = state;
  const [jump, setJump] = useState<Jump & Spot>(() => ({ ...askedSpot(source, query), focus: 'show' }));
  const [selection, setSelection] = useState<Selection>(only(jump));
  const [search, setSearch] = useState('');
  const [draft, setDraft] = useState<string>();
  const [renaming, setRenaming] = useState<number>();
  const [earlierTravel] = useState(state.travel);
  const side = useRef<HTMLElement>(null);
  const { attempt, refusal } = useAttempt('That change was not made');
  const sheet = sheetOf(source, jump.sheet) ?? source.sheets[0];
  // A row stays in view while it is edited, even if it no longer matches.
  const found = useMemo(
    () => (search.trim() === '' ? undefined : rowsMatching(sheet, search)),
    [search, sheet.name, sheet.rows.length],
  );
  const { headerAt, names } = layoutOf(source, sheet);
  const shown = useMemo(() => shownRows(source, sheet, found), [found, sheet.rows.length, headerAt]);
  const marks = useMemo(() => marksOf(source, sheet.name, problems), [problems, sheet.name, names.join()]);
  const { cursor } = selection;

  const desk: Desk = {
    ...props,
    sheet,
    cursor,
    selectedRows: () => blockOf(selection, shown).rows,
    goTo(spot, focus = 'focus') {
      if (spot.sheet !== sheet.name || !shown.includes(spot.at)) setSearch('');
      setJump({ ...spot, focus });
      setSelection(only(spot));
    },
    change: (label, change, spot = { sheet: sheet.name, ...cursor }) =>
      attempt(async () => project.changeSheets(label, change, spot)),
  };
  useEffect(() => {
    if (state.travel?.spot !== undefined && state.travel !== earlierTravel)
      desk.goTo(state.travel.spot, document.activeElement?.matches('.rdg-cell') ? 'focus' : 'show');
  }, [state.travel]);

  const typed = useDeferredValue(draft);
  const previewed = useMemo(
    () =>
      draft === undefined || typed === undefined ? source : putCells(source, sheet.name, [{ ...cursor, text: typed }]),
    [source, draft === undefined, typed],
  );

  function onSearch(text: string): void {
    setSearch(text);
    const at =
      text.trim() === '' ? cursor.at : (rowsMatching(sheet, text).find((row) => row !== headerAt) ?? cursor.at);
    setJump({ sheet: sheet.name, at, place: cursor.place, focus: 'show' });
  }

  return (
    <div className="design">
      <section className="design-sheet" aria-label="Sheets">
        <SheetTabs desk={desk} />
        <Toolbar desk={desk} search={search} found={found && shown.length} onSearch={onSearch} />
        <Grid
          key={sheet.name}
          {...{ source, sheet, shown, selection, marks, jump }}
          vocabularyAt={({ at, place }) => vocabularyOf(project.state, icons, sheet.name, at, names[place])}
          onSelect={setSelection}
          onDraft={setDraft}
          onPut={(label: string, puts: readonly Put[]) =>
            desk.change(label, (now) => putCells(now, sheet.name, puts), { sheet: sheet.name, ...cursor })
          }
          onHeader={setRenaming}
          onLeave={() => side.current?.focus()}
        />
        <Problems desk={desk} />
      </section>
      <section ref={side} className="design-side studio-scroller" aria-label="Preview" tabIndex={-1}>
        <Inspector desk={desk} source={previewed} />
      </section>
      {renaming !== undefined && <ColumnDialog desk={desk} place={renaming} onClose={() => setRenaming(undefined)} />}
      {refusal}
    </div>
  );
}
