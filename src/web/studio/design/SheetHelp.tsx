import { type ReactNode, useMemo } from 'react';
import type { RulesetDefinition } from '../../../core/game.ts';
import { nameKey } from '../../../core/reading/header.ts';
import { capitalise, series } from '../../../core/words.ts';
import { outlineOf, settingDefaults } from '../../../sheets/outline.ts';
import { SHARE_ID } from '../../../sheets/share-id.ts';
import { Button } from '../../ui/Button.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { layoutOf, rulesetOf } from '../project/content.ts';
import { endOf, withSetting } from '../project/edits.ts';
import { excerptOf } from '../project/excerpt.ts';
import { imageUrl } from '../project/preview.ts';
import { columnOf, fieldsAt } from '../project/rows.ts';
import type { Desk } from './desk.ts';

const ADVICE: ReadonlyMap<string, string> = new Map([
  ['cards', 'Each row is a card. Select one to see it here, press Add card, or paste rows from your spreadsheet.'],
  ['abilities', 'Each row is an ability. Any number of cards can use it, by listing its id under “abilities”.'],
]);

function OtherSettings({ desk, ruleset }: { readonly desk: Desk; readonly ruleset: RulesetDefinition }): ReactNode {
  const { source } = desk.state;
  const defaults = useMemo(() => settingDefaults(ruleset, excerptOf(source, [])), [source]);
  const given = new Set(columnOf(source, 'settings', 'setting').map(({ text }) => nameKey(text)));
  const others = [...outlineOf(ruleset).settings.keys()].filter((name) => !given.has(nameKey(name)));
  function add(name: string): void {
    const place = layoutOf(source, desk.sheet).places.get('value') ?? 1;
    const spot = { sheet: 'settings', at: endOf(source, 'settings'), place };
    desk.change('add a setting', (now) => withSetting(now, name, ''), spot);
    desk.goTo(spot, 'edit');
  }
  return (
    <>
      {given.has(nameKey(SHARE_ID)) && <p>Leave the share id as it is: your players’ progress is filed under it.</p>}
      <p>These keep their usual values until you set them. Press one to change it.</p>
      <div className="usual-settings">
        {others.map((name) => (
          <button key={name} type="button" onClick={() => add(name)}>
            {name} <b>{defaults.get(name)}</b>
          </button>
        ))}
      </div>
    </>
  );
}

/** Stands in for the preview while the cursor is on no card. `onAttach` is given for an ability that no card has. */
export function SheetHelp({ desk, onAttach }: { readonly desk: Desk; onAttach?(): void }): ReactNode {
  const { state, sheet, cursor } = desk;
  const ruleset = rulesetOf(state.source);
  const columns = ruleset && outlineOf(ruleset).sheets.get(sheet.name);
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
      {ruleset === undefined ? (
        <p>Cards are shown here once the settings sheet names a ruleset.</p>
      ) : sheet.name === 'settings' ? (
        <OtherSettings desk={desk} ruleset={ruleset} />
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
