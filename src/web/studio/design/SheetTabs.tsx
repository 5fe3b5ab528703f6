import { type ReactNode, useState } from 'react';
import { isError } from '../../../core/source.ts';
import { counted, fold } from '../../../core/words.ts';
import { REQUIRED_SHEETS } from '../../../sheets/compile.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Icon } from '../../ui/Icon.tsx';
import { headersFor } from '../project/blank.ts';
import { rulesetOf, sheetOf } from '../project/content.ts';
import { addSheet } from '../project/edits.ts';
import { NameDialog } from '../ui/NameDialog.tsx';
import type { Desk } from './desk.ts';

export function SheetTabs({ desk }: { readonly desk: Desk }): ReactNode {
  const { project, state, problems, sheet, goTo } = desk;
  const [adding, setAdding] = useState(false);
  const ruleset = rulesetOf(state.source);
  const lacking = [...REQUIRED_SHEETS, ...(ruleset?.sheets ?? [])].filter((name) => !sheetOf(state.source, name));

  function add(name: string): void {
    const headers = headersFor(ruleset, fold(name));
    project.changeSheets('add a sheet', (source) => addSheet(source, name, headers.length > 0 ? headers : ['notes']));
    goTo({ sheet: fold(name), at: 0, place: 0 }, 'show');
  }

  return (
    <>
      <nav className="sheet-tabs" aria-label="Sheets" onKeyDown={moveFocusByArrows}>
        {state.source.sheets.map(({ name }) => {
          const errors = problems.filter((problem) => problem.sheet === name && isError(problem)).length;
          return (
            <button
              key={name}
              type="button"
              aria-current={name === sheet.name}
              onClick={() => goTo({ sheet: name, at: 0, place: 0 }, 'show')}
            >
              {name}
              {errors > 0 && (
                <span className="error-count" role="img" aria-label={counted(errors, 'error')}>
                  {errors > 99 ? '99+' : errors}
                </span>
              )}
            </button>
          );
        })}
        <button type="button" aria-label="Add a sheet" title="Add a sheet" onClick={() => setAdding(true)}>
          <Icon name="plus" />
        </button>
      </nav>
      {adding && (
        <NameDialog
          title="Add a sheet"
          verb="Add"
          offer={{
            lead: 'A sheet of your own is kept, and ignored in play. These mean something to the game:',
            names: lacking,
          }}
          onName={add}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
