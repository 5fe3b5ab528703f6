import type { ReactNode } from 'react';
import { nameKey } from '../../../core/header.ts';
import { capitalise, series } from '../../../core/words.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { Button } from '../../ui/Button.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { layoutOf, rulesetOf } from '../project/content.ts';
import { endOf, withSetting } from '../project/edits.ts';
import { imageUrl } from '../project/preview.ts';
import { columnOf, fieldsAt } from '../project/rows.ts';
import type { Desk } from './desk.ts';

const ADVICE: ReadonlyMap<string, string> = new Map([
  ['cards', 'Each row is a card. Select one to see it here, press Add card, or paste rows from your spreadsheet.'],
  ['abilities', 'Each row is an ability. Any number of cards can use it, by listing its id under “abilities”.'],
]);

function OtherSettings({ desk, names }: { readonly desk: Desk; readonly names: readonly string[] }): ReactNode {
  const { source } = desk.state;
  const given = new Set(columnOf(source, 'settings', 'setting').map(({ text }) => nameKey(text)));
  function add(name: string): void {
    const place = layoutOf(source, desk.sheet).places.get('value') ?? 1;
    const spot = { sheet: 'settings', at: endOf(source, 'settings'), place };
    desk.change('add a setting', (now) => withSetting(now, name, ''), spot);
    desk.goTo(spot, 'edit');
  }
  return (
    <>
      <p>A setting that is blank or left out keeps its usual value. Press one to change it.</p>
      <div className="studio-chips">
        {names
          .filter((name) => !given.has(nameKey(name)))
          .map((name) => (
            <Button key={name} icon="plus" onClick={() => add(name)}>
              {name}
            </Button>
          ))}
      </div>
    </>
  );
}

/** Stands in for the preview while the cursor is on no card. `onAttach` is given for an ability that no card has. */
export function SheetHelp({ desk, onAttach }: { readonly desk: Desk; onAttach?(): void }): ReactNode {
  const { state, sheet, cursor } = desk;
  const ruleset = rulesetOf(state.source);
  const outline = ruleset && outlineOf(ruleset);
  const columns = outline?.sheets.get(sheet.name);
  const { art = '', id, name } = fieldsAt(state.source, sheet.name, cursor.at);
  const advice = columns && (ADVICE.get(sheet.name) ?? `The game reads the columns ${series([...columns.keys()])}.`);
  return (
    <div className="sheet-help">
      <h2>{capitalise(sheet.name)}</h2>
      {sheet.name === 'environments' && (id || name) && (
        <div className="scene-preview">
          <Scene art={art} id={id || name} image={imageUrl(state.files, art)} />
        </div>
      )}
      {outline === undefined ? (
        <p>Cards are shown here once the settings sheet names a ruleset.</p>
      ) : sheet.name === 'settings' ? (
        <OtherSettings desk={desk} names={[...outline.settings.keys()]} />
      ) : (
        <p>{advice ?? 'This sheet is your own. It is kept and exported with the game, and ignored in play.'}</p>
      )}
      {onAttach && (
        <Button icon="bolt" onClick={onAttach}>
          Put this one on a card
        </Button>
      )}
    </div>
  );
}
