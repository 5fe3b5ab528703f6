import type { ReactNode } from 'react';
import { InputError } from '../../../core/errors.ts';
import { fold, quote } from '../../../core/words.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { layoutOf, rulesetOf } from '../project/content.ts';
import { putCells, withRows } from '../project/edits.ts';
import { NameDialog } from '../ui/NameDialog.tsx';
import type { Desk } from './desk.ts';

interface ColumnDialogProps {
  readonly desk: Desk;
  /** The column to rename. Without it, one is added. */
  readonly place?: number;
  onClose(): void;
}

export function ColumnDialog({
  desk: { project, state, sheet, cursor, goTo },
  place,
  onClose,
}: ColumnDialogProps): ReactNode {
  const { headers, headerAt, first, places } = layoutOf(state.source, sheet);
  const ruleset = rulesetOf(state.source);
  const known = [...((ruleset && outlineOf(ruleset).sheets.get(sheet.name)?.keys()) ?? [])];
  const spot = { sheet: sheet.name, at: cursor.at, place: place ?? headers.length };

  function name(text: string): void {
    if (headers.some((header, other) => other !== place && fold(header) === fold(text))) {
      throw new InputError(`There is already a column named ${quote(text)}.`);
    }
    project.changeSheets(
      place === undefined ? 'add a column' : 'rename a column',
      (source) => {
        // Settings may have gone without a header until now.
        const headed =
          headerAt >= 0 ? source : withRows(source, sheet.name, ({ rows }) => rows.toSpliced(first, 0, headers));
        return putCells(headed, sheet.name, [{ at: headerAt >= 0 ? headerAt : first, place: spot.place, text }]);
      },
      spot,
    );
    goTo(spot, 'show');
  }

  const lead = 'A column of your own, such as notes, is kept. These mean something to the game:';
  return (
    <NameDialog
      title={place === undefined ? 'Add a column' : 'Rename the column'}
      verb={place === undefined ? 'Add' : 'Rename'}
      initial={headers[spot.place]}
      offer={place === undefined ? { lead, names: known.filter((column) => !places.has(column)) } : undefined}
      onName={name}
      onClose={onClose}
    />
  );
}
