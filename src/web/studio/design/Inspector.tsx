import { type ReactNode, useMemo, useState } from 'react';
import type { GameSource } from '../../../core/source.ts';
import { capitalise, counted, fold } from '../../../core/words.ts';
import { studioLink } from '../../router.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { AbilityBuilder } from '../ability/AbilityBuilder.tsx';
import { withoutAbility } from '../ability/attach.ts';
import { rulesetOf, sheetOf } from '../project/content.ts';
import { previewOf } from '../project/preview.ts';
import { fieldsAt, itemsOf, namedRows, type RowPlace, usersOf } from '../project/rows.ts';
import { CardPreview } from '../ui/CardPreview.tsx';
import { ArtPicker } from './ArtPicker.tsx';
import type { Desk } from './desk.ts';
import { SheetHelp } from './SheetHelp.tsx';

interface InspectorProps {
  readonly desk: Desk;
  /** The sheets with whatever is being typed. */
  readonly source: GameSource;
}

/** The row of the card that the cursor's row is, or is about: the first that uses an ability, or one named in a deck. */
function subjectOf(source: GameSource, sheet: string, at: number): RowPlace & { readonly users?: number } {
  const { id = '', card } = fieldsAt(source, sheet, at);
  if (sheet === 'abilities') {
    const users = usersOf(source, fold(id));
    return { ...(users[0] ?? { sheet: 'cards', at: -1 }), users: users.length };
  }
  if (sheet === 'cards' || !card) return { sheet, at };
  const named = namedRows(source, 'cards').find((row) => row.id === fold(card) || fold(row.name) === fold(card));
  return { sheet: 'cards', at: named?.at ?? -1 };
}

/** The selected card as it will look, with its picture and abilities to hand. */
export function Inspector({ desk, source }: InspectorProps): ReactNode {
  const { state, sheet, cursor, icons, good } = desk;
  const [asking, setAsking] = useState<'art' | { readonly ability?: string }>();
  // Enter at the end of the last row steps off it, and its card stays in view.
  const height = sheetOf(source, sheet.name)?.rows.length ?? 0;
  const at = cursor.at === height ? height - 1 : cursor.at;
  const subject = useMemo(() => subjectOf(source, sheet.name, at), [source, sheet.name, at]);
  const preview = useMemo(
    () => previewOf({ source, files: state.files }, subject, icons, good),
    [subject, state.files, good],
  );
  const close = (): void => setAsking(undefined);
  const row = fieldsAt(source, sheet.name, cursor.at);
  const builder = typeof asking === 'object' && (
    <AbilityBuilder desk={desk} card={preview && subject} ability={asking.ability} onClose={close} />
  );
  if (preview === undefined) {
    return (
      <>
        <SheetHelp
          desk={desk}
          onAttach={sheet.name === 'abilities' && row.id ? () => setAsking({ ability: fold(row.id) }) : undefined}
        />
        {builder}
      </>
    );
  }
  const about = new URLSearchParams({ card: preview.card.id });
  const ids = [...new Set(itemsOf(fieldsAt(source, subject.sheet, subject.at).abilities ?? '').map(fold))];
  return (
    <>
      <CardPreview preview={preview} />
      <div className="card-tools">
        {subject.users !== undefined && (
          <p className="studio-hint">This ability is on {counted(subject.users, 'card')}.</p>
        )}
        <div className="actions">
          <Button icon="image" onClick={() => setAsking('art')}>
            Picture
          </Button>
          {rulesetOf(source)?.words && (
            <Button icon="bolt" onClick={() => setAsking({})}>
              New ability
            </Button>
          )}
          <LinkButton icon="play" href={studioLink(state.id, 'table', about)}>
            Try this card
          </LinkButton>
          <LinkButton icon="gauge" href={studioLink(state.id, 'balance', about)}>
            Is it fair?
          </LinkButton>
        </div>
        {ids.length > 0 && (
          <ul aria-label="Abilities">
            {ids.map((id) => (
              <li key={id} className="card-ability">
                <button type="button" title="Change this ability" onClick={() => setAsking({ ability: id })}>
                  <b>{id}</b>{' '}
                  {capitalise(preview.abilities.find((ability) => ability.id === id)?.text ?? 'needs fixing.')}
                </button>
                <Button
                  icon="cross"
                  aria-label={`Take ${id} off this card`}
                  title="Take it off this card"
                  onClick={() => desk.change('take an ability off a card', (now) => withoutAbility(now, subject, id))}
                />
              </li>
            ))}
          </ul>
        )}
      </div>
      {asking === 'art' && <ArtPicker desk={desk} row={subject} card={preview.card} onClose={close} />}
      {builder}
    </>
  );
}
