import './art-picker.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Card } from '../../../core/cards.ts';
import { counted } from '../../../core/words.ts';
import { iconName, mediaType } from '../../../sheets/pictures.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PickFiles } from '../../ui/PickFiles.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import { findPictures, IMAGE_TYPES, withImage } from '../project/art.ts';
import type { OtherFiles } from '../project/content.ts';
import { putFields } from '../project/edits.ts';
import { imageUrl } from '../project/preview.ts';
import type { RowPlace } from '../project/rows.ts';
import { givenFile } from '../start/given-files.ts';
import type { Desk } from './desk.ts';

const SHOWN_AT_ONCE = 60;

interface ArtPickerProps {
  readonly desk: Desk;
  readonly row: RowPlace;
  readonly card: Card;
  onClose(): void;
}

/** Sets a card's `art` to an icon, or to one of the designer's own images. */
export function ArtPicker({ desk, row, card, onClose }: ArtPickerProps): ReactNode {
  const { project, state, icons, sheet, cursor } = desk;
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const { attempt, refusal } = useAttempt('That image was not added');
  const wanted = useDeferredValue(search);
  const found = useMemo(
    () =>
      findPictures([...state.files.keys()].filter(mediaType), [...icons.keys()], wanted, `${card.art} ${card.title}`),
    [wanted, state.files],
  );

  function choose(art: string, files: OtherFiles = state.files): void {
    const spot = { sheet: sheet.name, ...cursor };
    project.change(
      'change a picture',
      ({ source }) => ({ source: putFields(source, row.sheet, row.at, { art }), files }),
      spot,
    );
    onClose();
  }

  async function upload(picked: File[]): Promise<void> {
    let added = { files: state.files, path: card.art };
    for (const file of picked.toReversed()) added = await withImage(added.files, givenFile(file));
    choose(added.path, added.files);
  }

  return (
    <Dialog
      title={`A picture for ${card.title}`}
      dismiss="Cancel"
      onClose={onClose}
      actions={
        <PickFiles accept={IMAGE_TYPES} onFiles={(picked) => attempt(() => upload(picked))}>
          Use my own image
        </PickFiles>
      }
    >
      <div className="art-search">
        <input
          type="search"
          aria-label="Search the pictures"
          placeholder="Search: dragon, sword, fire…"
          value={search}
          onChange={({ target }) => {
            setSearch(target.value);
            setMost(SHOWN_AT_ONCE);
          }}
        />
        <span role="status">{counted(found.length, 'picture')}</span>
      </div>
      <ul className="art-choices studio-scroller" onKeyDown={moveFocusByArrows}>
        {found.slice(0, most).map((art) => {
          const body = icons.get(art)?.body;
          return (
            <li key={art}>
              <button
                type="button"
                title={art}
                aria-pressed={art === card.art || art === iconName(card.art)}
                onClick={() => choose(art)}
              >
                {body === undefined ? (
                  <img src={imageUrl(state.files, art)} alt="" />
                ) : (
                  // Safe as markup: it comes from the bundled icon set.
                  <svg viewBox="0 0 512 512" aria-hidden="true" dangerouslySetInnerHTML={{ __html: body }} />
                )}
                <span>{body === undefined ? art.slice(art.lastIndexOf('/') + 1) : art.replaceAll('-', ' ')}</span>
              </button>
            </li>
          );
        })}
        {found.length > most && (
          <li className="art-more">
            <Button onClick={() => setMost(most + 2 * SHOWN_AT_ONCE)}>Show more</Button>
          </li>
        )}
        {found.length === 0 && <li className="art-more">Nothing has that name. Try one simple English word.</li>}
      </ul>
      {refusal}
    </Dialog>
  );
}
