import { type ReactNode, useEffect, useState } from 'react';
import { withNewShareId } from '../../../sheets/share-id.ts';
import { when } from '../../profile/when.ts';
import { studioLink } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { CardBack } from '../../ui/Card.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { withSetting } from '../project/edits.ts';
import {
  createProject,
  deleteProject,
  type Listed,
  openProject,
  shelvedProjects,
  watchShelf,
} from '../project/shelf.ts';
import { NameDialog } from '../ui/NameDialog.tsx';

async function rename(id: string, title: string): Promise<void> {
  (await openProject(id)).changeSheets('rename the game', (source) => withSetting(source, 'title', title));
}

async function duplicate(id: string): Promise<void> {
  const { source, files, title } = (await openProject(id)).state;
  await createProject({ source: withNewShareId(withSetting(source, 'title', `${title} (copy)`)), files });
}

/** The designer's projects; nothing while there are none. */
export function Projects(): ReactNode {
  const [changes, setChanges] = useState(0);
  const [renaming, setRenaming] = useState<Listed>();
  const { attempt, refusal } = useAttempt('That did not work');
  const changed = (): void => setChanges((count) => count + 1);
  useEffect(() => watchShelf(changed), []);
  const projects = useLoaded(shelvedProjects, String(changes)) ?? [];
  if (projects.length === 0) return null;
  return (
    <section className="panel">
      <h2>Your games</h2>
      <ul className="projects">
        {projects.map((project) => {
          const { id, title, cover, savedAt, ruleset = '' } = project;
          return (
            <li key={id}>
              <a href={studioLink(id)}>
                {cover ? (
                  <img className="card" src={`data:image/svg+xml,${encodeURIComponent(cover)}`} alt="" />
                ) : (
                  <CardBack frame={ruleset} />
                )}
                <span>
                  <b>{title}</b>{' '}
                  <small data-saving={savedAt === undefined ? 'failed' : undefined}>
                    {savedAt === undefined ? 'Not saved: open it, and export it' : `Changed ${when(savedAt)}`}
                  </small>
                </span>
              </a>
              <div className="actions">
                <Button aria-label={`Rename ${title}`} onClick={() => setRenaming(project)}>
                  Rename
                </Button>
                <Button aria-label={`Duplicate ${title}`} onClick={() => attempt(() => duplicate(id).then(changed))}>
                  Duplicate
                </Button>
                <Confirm
                  label="Delete"
                  subject={title}
                  question="Delete this game?"
                  yes="Yes, delete it"
                  onConfirm={() => attempt(() => deleteProject(id).then(changed))}
                >
                  “{title}” will be gone from this browser for good, with its images and scenarios. Files that you have
                  exported are not touched.
                </Confirm>
              </div>
            </li>
          );
        })}
      </ul>
      {renaming && (
        <NameDialog
          title="Rename the game"
          verb="Rename"
          initial={renaming.title}
          onName={(title) => rename(renaming.id, title).then(changed)}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {refusal}
    </section>
  );
}
