import './trophy.css';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Unlock } from '../../profile/trophies/trophy.ts';
import { copiesText, earnedText, headlineOf } from '../../profile/trophies/words.ts';
import type { ShownTrophy } from '../../server/published.ts';
import { playCue } from '../sound/sound.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Stage } from './Stage.tsx';

export interface UnlockScreenProps {
  /** At least one. They are announced in turn. */
  readonly unlocks: readonly Unlock<ShownTrophy>[];
  /** News that it would otherwise cover, such as `You won!`. It opens the first title. */
  readonly occasion?: string;
  /** How the player came by them, if not by luck or a deed. */
  readonly source?: string;
  readonly onClose: () => void;
}

/** Announces trophies over whatever screen is showing, in any game. */
export function UnlockScreen({ unlocks, occasion, source, onClose }: UnlockScreenProps): ReactNode {
  const [at, setAt] = useState(0);
  const unlock = unlocks[at];
  const { trophy } = unlock;
  const isLast = at === unlocks.length - 1;
  const body = useRef<HTMLDivElement>(null);
  const words = useId();
  // The way forward takes the focus, so Enter goes on; a screen reader is told of the trophy first.
  useEffect(() => {
    const dialog = body.current?.closest('dialog');
    dialog?.setAttribute('aria-describedby', `${words}${at}`);
    dialog?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    playCue('trophy');
  }, [at, words]);
  // It opens along with its screen, whose heading has not yet had the focus.
  useEffect(() => () => document.querySelector('h1')?.focus({ preventScroll: true }), []);
  const onward = (
    <Button kind="primary" icon="next" onClick={() => setAt(at + 1)}>
      Next trophy
    </Button>
  );
  return (
    <Dialog
      key={at}
      title={at === 0 && occasion ? `${occasion.replace(/(?<!!)$/, '.')} ${headlineOf(unlock)}` : headlineOf(unlock)}
      dismiss={isLast ? 'Continue' : 'Skip'}
      dismissKind={isLast ? 'primary' : undefined}
      actions={isLast ? undefined : onward}
      onClose={onClose}
    >
      <div ref={body} className="unlock">
        <Stage trophy={trophy} />
        <div id={`${words}${at}`} className="unlock-words">
          <h3>{trophy.name}</h3>
          {trophy.deed === undefined && <p className="trophy-badge">{copiesText(unlock)}</p>}
          <p>{trophy.desc}</p>
          <p className="trophy-source">
            {source ?? earnedText(trophy)}
            {unlocks.length > 1 && ` (Trophy ${at + 1} of ${unlocks.length})`}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
