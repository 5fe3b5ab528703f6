import { type ReactNode, useState } from 'react';
import { parseProfile } from '../../profile/format.ts';
import type { Profile } from '../../profile/profile.ts';
import { describeProfile } from '../../profile/statistics.ts';
import { checkReplaceable } from '../../profile/trophies/trades.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm, Warning } from '../ui/Confirm.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { downloadAside, exportProfile } from './Notices.tsx';
import { askToPersist, deleteAside, replaceProfile, useStoreState } from './store.ts';
import { when } from './when.ts';

/** Export and import, and the profiles that have been set aside. */
export function Transfer(): ReactNode {
  const { profile, aside } = useStoreState();
  const [incoming, setIncoming] = useState<Profile>();
  const [imported, setImported] = useState(false);
  const { attempt, refusal } = useAttempt('That did not work');

  function replaceWith(chosen: Profile): void {
    setIncoming(undefined);
    askToPersist();
    attempt(async () => {
      checkReplaceable(profile, chosen);
      await replaceProfile(chosen);
      setImported(true);
    });
  }

  return (
    <section className="panel sheet" aria-label="Your profile">
      <h2>Your profile</h2>
      <p role="status">
        {imported && <strong>Imported. </strong>}So far: {describeProfile(profile)}.
      </p>
      <p>It is kept in this browser only. Export it to make a backup, or to take it to another device.</p>
      <div className="actions">
        <Button icon="download" onClick={exportProfile}>
          Export
        </Button>
        <FileButton failure="Nothing was imported" onText={(text) => setIncoming(parseProfile(text))}>
          Import
        </FileButton>
      </div>
      {aside.length > 0 && (
        <ul className="rows" aria-label="Profiles set aside">
          {aside.toReversed().map((old) => (
            <li key={old.at}>
              <div className="row-words">
                <strong>Profile set aside on {when(old.at)}</strong>
                <p>{old.reason}</p>
              </div>
              <div className="actions">
                <Button onClick={() => downloadAside(old)}>Download</Button>
                <Confirm
                  label="Delete"
                  question="Delete this old profile?"
                  yes="Yes, delete"
                  onConfirm={() => attempt(() => deleteAside(old))}
                >
                  It will be gone for good, unless you have downloaded it. The profile you use now stays.
                </Confirm>
              </div>
            </li>
          ))}
        </ul>
      )}
      {incoming && (
        <Warning
          question="Replace your profile?"
          yes="Yes, replace"
          onConfirm={() => replaceWith(incoming)}
          onClose={() => setIncoming(undefined)}
        >
          <p>The file has {describeProfile(incoming)}.</p>
          <p>
            Your profile has {describeProfile(profile)}. It will be set aside on this page, where you can download it.
          </p>
        </Warning>
      )}
      {refusal}
    </section>
  );
}
