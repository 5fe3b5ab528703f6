import { type ReactNode, useId, useState } from 'react';
import { counted, quote } from '../../../core/words.ts';
import { LEFT_OUT_SHEET } from '../../../sheets/import/game-sheets.ts';
import { type Decisions, gameFromTable, type TableOptions } from '../../../sheets/import/table-game.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { explain } from '../../ui/Failure.tsx';
import { Options } from '../../ui/Options.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { adopt, type Content } from '../project/content.ts';
import { fetchIcons } from '../project/icons.ts';
import { type LoneTable, naming } from '../project/import.ts';

const MOST_ROWS_LISTED = 5;
const RULES = [
  { value: 'trumps', label: 'Trumps', note: 'Call a stat on your top card. The best number takes the cards.' },
  { value: 'duel', label: 'Duel', note: 'Build a deck, and set your best stat against theirs.' },
] as const;

interface TableDialogProps {
  readonly lone: LoneTable;
  start(make: () => Promise<Content>): void;
  onClose(): void;
}

type Outcome = { readonly content: Content; readonly decisions: Decisions } | { readonly fault: string };

/** The importer names the command's options, which here are controls. */
function forStudio(message: string): string {
  return message
    .replace(/add --decimal (\w+)/g, 'choose the decimal $1')
    .replace('import again with --decimal', 'choose the decimal mark')
    .replace(/^--\w+: /, '');
}

async function convert({ table, images }: LoneTable, options: TableOptions): Promise<Outcome> {
  try {
    const icons = [...(await fetchIcons()).keys()];
    const { source, decisions } = await naming(table.name, () => gameFromTable(table, icons, options));
    return { content: { source: adopt(source), files: images }, decisions };
  } catch (error) {
    return { fault: forStudio(explain(error)) };
  }
}

function remarksOn({ notes, leftOut, remarks }: Decisions): string[] {
  const rows = leftOut.slice(0, MOST_ROWS_LISTED).map(({ row, reason }) => `Row ${row}: ${reason}.`);
  const aside = `${counted(leftOut.length, 'row')} set aside in the sheet ${quote(LEFT_OUT_SHEET)}. ${rows.join(' ')}`;
  return [
    ...notes.map(({ name, reason }) => `${quote(name)} is kept as notes: ${reason}.`),
    ...(leftOut.length > 0 ? [aside] : []),
    ...remarks.map(forStudio),
  ];
}

/** Shows what the importer makes of a table, and lets the designer correct it first. */
export function TableDialog({ lone, start, onClose }: TableDialogProps): ReactNode {
  const [options, setOptions] = useState<TableOptions>({ rule: 'trumps', lower: [] });
  const outcome = useLoaded(() => convert(lone, options), JSON.stringify(options));
  const status = useId();
  const { rule = 'trumps', lower = [], decimal = '', name = '' } = options;
  const made = outcome && 'content' in outcome ? outcome : undefined;
  const fault = outcome && 'fault' in outcome ? outcome.fault : undefined;
  const set = (change: TableOptions): void => setOptions({ ...options, ...change });
  const toggle = (column: string): void =>
    set({ lower: lower.includes(column) ? lower.filter((other) => other !== column) : [...lower, column] });
  const { names, stats = [], notes = [], cards = 0 } = made?.decisions ?? {};
  const columns = [...(names ? [{ column: names.column, name: names.header }] : []), ...notes, ...stats];
  const remarks = made ? remarksOn(made.decisions) : [];
  return (
    <Dialog
      title="Make a game from this table"
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          blockedBy={made === undefined ? status : undefined}
          onClick={() => start(async () => ((await convert(lone, options)) as { content: Content }).content)}
        >
          Create
        </Button>
      }
    >
      <div className="studio-form">
        <p id={status} role="status" className={fault && 'studio-fault'}>
          {fault ??
            (made
              ? `${lone.table.name} gives ${counted(cards, 'card')} with ${counted(stats.length, 'stat')}.`
              : 'Reading…')}
        </p>
        {(made || name !== '') && (
          <label>
            Names are in
            <select
              value={made ? (names?.column ?? '') : name}
              onChange={({ target }) => set({ name: target.value || undefined, lower: [] })}
            >
              <option value="">the likeliest column</option>
              {made === undefined && <option value={name}>column {name}</option>}
              {columns.map(({ column, name: header }) => (
                <option key={column} value={column}>
                  {header || `column ${column}`}
                </option>
              ))}
            </select>
          </label>
        )}
        {(decimal !== '' || [fault, ...remarks].some((text) => text?.includes('decimal'))) && (
          <label>
            Decimal mark
            <select value={decimal} onChange={({ target }) => set({ decimal: (target.value || undefined) as 'point' })}>
              <option value="">as the table shows</option>
              <option value="point">point (1.5)</option>
              <option value="comma">comma (1,5)</option>
            </select>
          </label>
        )}
        {made && (
          <Options
            legend="How is it played?"
            choices={RULES}
            value={rule}
            onChange={(to) => set({ rule: to, lower: [] })}
          />
        )}
        {made && rule === 'trumps' && (
          <fieldset className="options studio-chips">
            <legend>Tick any stat in which the lower number wins.</legend>
            {stats.map(({ column, name: stat }) => (
              <label key={column}>
                <input
                  type="checkbox"
                  checked={lower.includes(String(column))}
                  onChange={() => toggle(String(column))}
                />
                {stat}
              </label>
            ))}
          </fieldset>
        )}
        {lone.images.size > 0 && (
          <p className="studio-hint">Your images are kept. To give one to a card, press Picture beside the grid.</p>
        )}
        {remarks.map((remark) => (
          <p key={remark} className="studio-hint">
            {remark}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
