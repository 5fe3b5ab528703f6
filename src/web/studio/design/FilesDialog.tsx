import './art-picker.css';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PickFiles } from '../../ui/PickFiles.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import { usePages } from '../../ui/use-pages.tsx';
import { IMAGE_TYPES, withImages } from '../project/art.ts';
import { imageUrl } from '../project/preview.ts';
import { givenFile } from '../start/given-files.ts';
import type { Desk } from './desk.ts';

/** What the project holds besides its sheets. */
export function FilesDialog({
  desk: { project, state },
  onClose,
}: {
  readonly desk: Desk;
  onClose(): void;
}): ReactNode {
  const { attempt, refusal } = useAttempt('Those images were not added');
  const { shown, pager } = usePages([...state.files.keys()].sort(), 'files');
  async function add(picked: File[]): Promise<void> {
    const files = await withImages(
      state,
      picked.map((file) => givenFile(file)),
    );
    project.change('add images', () => ({ files }));
  }
  return (
    <Dialog
      title="Images and other files"
      onClose={onClose}
      actions={
        <PickFiles kind="primary" accept={IMAGE_TYPES} onFiles={(picked) => attempt(() => add(picked))}>
          Add images
        </PickFiles>
      }
    >
      <div className="studio-form">
        <p>These are exported with the sheets. An image goes at once to any card whose “art” cell has its name.</p>
        <ul className="file-list">
          {shown.map((path) => {
            const url = imageUrl(state.files, path);
            return (
              <li key={path}>
                {url && <img className="file-picture" src={url} alt="" />}
                <span className="file-name">{path}</span>
                <Button aria-label={`Remove ${path}`} onClick={() => project.setFile('remove a file', path)}>
                  Remove
                </Button>
              </li>
            );
          })}
        </ul>
        {pager}
      </div>
      {refusal}
    </Dialog>
  );
}
