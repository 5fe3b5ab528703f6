import { type ReactNode, useState } from 'react';
import { gameLink } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';

interface SeedProps {
  /** The ids of the game and the level. */
  readonly game: string;
  readonly mode: string;
  readonly seed: string;
}

/** A run's seed, and a link that starts the same run. Where the browser will not copy it, the link is shown. */
export function Seed({ game, mode, seed }: SeedProps): ReactNode {
  const [state, setState] = useState<'copied' | 'refused'>();
  const link = new URL(gameLink(game, 'start', new URLSearchParams({ mode, seed })), location.href).href;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  return (
    <div className="seed">
      <span>
        Seed <code>{seed}</code>
      </span>
      <Button
        icon={state === 'copied' ? 'check' : undefined}
        onClick={() =>
          copy().then(
            () => setState('copied'),
            () => setState('refused'),
          )
        }
      >
        <span aria-live="polite">{state === 'copied' ? 'Link copied' : 'Copy link'}</span>
      </Button>
      {state === 'refused' && <code role="status">{link}</code>}
    </div>
  );
}
