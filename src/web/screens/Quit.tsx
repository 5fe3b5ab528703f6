import { type ReactNode, useSyncExternalStore } from 'react';
import { QUIT_PATH } from '../../share/edition.ts';
import { Notices } from '../profile/Notices.tsx';
import { refreshProfile, useStoreState } from '../profile/store.ts';
import { endSound } from '../sound/sound.ts';
import { Button } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Watched } from '../watched.ts';

let hasQuit = false;
const watched = new Watched();

async function quit(): Promise<void> {
  await refreshProfile();
  // If nothing answers, the program has stopped already.
  await fetch(QUIT_PATH, { method: 'POST' }).catch(() => undefined);
  endSound();
  hasQuit = true;
  watched.announce();
}

/** Stops the packaged program that serves the page. */
export function QuitButton(): ReactNode {
  return (
    <Button icon="cross" onClick={quit}>
      Quit
    </Button>
  );
}

export function useHasQuit(): boolean {
  return useSyncExternalStore(watched.subscribe, () => hasQuit);
}

export function Stopped(): ReactNode {
  const { failing } = useStoreState();
  return (
    <>
      <Notices />
      <Screen title="Cardwright has stopped" lead="You can close this tab." scene="night">
        <p className="panel">{!failing && 'Your progress is saved. '}To play again, open the Cardwright program.</p>
      </Screen>
    </>
  );
}
