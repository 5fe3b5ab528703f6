import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { counted, fold, quote } from '../../../core/words.ts';
import { REQUIRED_SHEETS } from '../../../sheets/compile.ts';
import { Button } from '../../ui/Button.tsx';
import { AbilityBuilder } from '../ability/AbilityBuilder.tsx';
import { layoutOf, sheetOf } from '../project/content.ts';
import { endOf, insertRow, removeColumn, removeRows, removeSheet, renameSheet } from '../project/edits.ts';
import { namedRows, withCopyOfRow, withNewCard } from '../project/rows.ts';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { NameDialog } from '../ui/NameDialog.tsx';
import { ColumnDialog } from './ColumnDialog.tsx';
import type { Desk } from './desk.ts';
import { FilesDialog } from './FilesDialog.tsx';

interface ToolbarProps {
  readonly desk: Desk;
  readonly search: string;
  /** How many rows match it. */
  readonly found: number | undefined;
  onSearch(text: string): void;
}

export function Toolbar({ desk, search, found, onSearch }: ToolbarProps): ReactNode {
  const { project, state, sheet, cursor, change, goTo } = desk;
  const { name } = sheet;
  const [asking, setAsking] = useState<'ability' | 'new column' | 'column name' | 'sheet name' | 'files'>();
  const close = (): void => setAsking(undefined);
  const finder = useRef<HTMLInputElement>(null);
  const { headers } = layoutOf(state.source, sheet);
  const selected = desk.selectedRows();
  const rows = selected.length > 1 ? counted(selected.length, 'row') : 'row';
  const makesAbilities = useMemo(
    () => name === 'abilities' && namedRows(state.source, 'cards').length > 0,
    [name, sheetOf(state.source, 'cards')],
  );

  // The browser's own Find would see only the rows on the screen.
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'f' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      finder.current?.select();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  function add(): void {
    const at = endOf(state.source, name);
    if (name === 'cards') change('add a card', withNewCard, { sheet: name, at, place: 0 });
    const { source } = project.state;
    const { places } = layoutOf(source, sheetOf(source, name) ?? sheet);
    goTo({ sheet: name, at, place: name === 'cards' ? (places.get('name') ?? 0) : 0 }, 'edit');
  }

  function duplicate(): void {
    change('duplicate a row', (source) => withCopyOfRow(source, name, cursor.at));
    goTo({ sheet: name, at: cursor.at + 1, place: cursor.place });
  }

  function deleteRows(): void {
    change(`delete ${selected.length > 1 ? rows : 'a row'}`, (source) => removeRows(source, name, selected));
    goTo({ sheet: name, at: selected[0] ?? cursor.at, place: cursor.place });
  }

  const column = headers[cursor.place] ? `column ${quote(headers[cursor.place])}` : 'this column';
  const items: (MenuItem | false)[] = [
    { label: 'Insert a row above', run: () => change('insert a row', (source) => insertRow(source, name, cursor.at)) },
    cursor.at < sheet.rows.length && { label: 'Duplicate this row', run: duplicate },
    { label: 'Add a column…', run: () => setAsking('new column') },
    headers.length > 0 && { label: `Rename ${column}…`, run: () => setAsking('column name') },
    headers.length > 1 && {
      label: `Delete ${column}`,
      run: () => change('delete a column', (source) => removeColumn(source, name, cursor.place)),
    },
    !REQUIRED_SHEETS.includes(name) && { label: 'Rename this sheet…', run: () => setAsking('sheet name') },
    !REQUIRED_SHEETS.includes(name) &&
      state.source.sheets.length > 1 && {
        label: 'Delete this sheet',
        run: () => change('delete a sheet', (source) => removeSheet(source, name)),
      },
    { label: 'Images and other files…', run: () => setAsking('files') },
  ];

  return (
    <div className="sheet-tools">
      <Button kind="primary" icon="plus" onClick={makesAbilities ? () => setAsking('ability') : add}>
        Add {name === 'cards' ? 'card' : makesAbilities ? 'ability' : name === 'settings' ? 'setting' : 'row'}
      </Button>
      <Button icon="bin" onClick={deleteRows}>
        Delete {rows}
      </Button>
      <Menu label="More" items={items.filter((item) => item !== false)} />
      <span role="status">{found !== undefined && `${counted(found, 'row')} found`}</span>
      <input
        ref={finder}
        type="search"
        aria-label="Find rows"
        placeholder="Find rows"
        value={search}
        onChange={({ target }) => onSearch(target.value)}
        onKeyUp={({ key }) => key === 'Enter' && found !== 0 && goTo({ sheet: name, ...cursor })}
      />
      {asking === 'ability' && <AbilityBuilder desk={desk} onClose={close} />}
      {asking === 'files' && <FilesDialog desk={desk} onClose={close} />}
      {asking === 'new column' && <ColumnDialog desk={desk} onClose={close} />}
      {asking === 'column name' && <ColumnDialog desk={desk} place={cursor.place} onClose={close} />}
      {asking === 'sheet name' && (
        <NameDialog
          title="Rename the sheet"
          verb="Rename"
          initial={name}
          onName={(typed) => {
            project.changeSheets('rename a sheet', (source) => renameSheet(source, name, typed));
            goTo({ sheet: fold(typed), ...cursor }, 'show');
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
