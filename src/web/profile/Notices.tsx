import './notices.css';
import type { ReactNode } from 'react';
import { profileText } from '../../profile/format.ts';
import { download } from '../download.ts';
import { Button } from '../ui/Button.tsx';
import type { SetAside } from './database.ts';
import { currentProfile, markTold, useStoreState } from './store.ts';

export function exportProfile(): void {
  download('cardwright-profile.json', profileText(currentProfile()));
}

export function downloadAside({ text }: SetAside): void {
  download('cardwright-profile-set-aside.json', text);
}

/** What the player must know about their saved data, above every screen. */
export function Notices(): ReactNode {
  const { failing, aside } = useStoreState();
  const untold = aside.find(({ told }) => !told);
  if (!failing && untold === undefined) return null;
  return (
    <aside aria-label="Your saved data">
      {failing && (
        <div className="notice">
          <p role="alert">Your browser's storage is full or blocked. You can play, but nothing is being saved.</p>
          <Button onClick={exportProfile}>Export profile</Button>
        </div>
      )}
      {untold && (
        <div className="notice">
          <p role="alert">
            Your profile could not be opened, so a new one has begun. {untold.reason} It is kept, unchanged, in
            Settings.
          </p>
          <Button onClick={() => downloadAside(untold)}>Download it</Button>
          <Button onClick={() => markTold(untold)}>OK</Button>
        </div>
      )}
    </aside>
  );
}
