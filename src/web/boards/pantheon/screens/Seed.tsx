import type { ReactNode } from 'react';
import { gameLink } from '../../../router.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';

interface SeedProps {
  /** The ids of the game and the level. */
  readonly game: string;
  readonly mode: string;
  readonly seed: string;
}

/** A run's seed, and a link that starts the same run. */
export function Seed({ game, mode, seed }: SeedProps): ReactNode {
  const link = new URL(gameLink(game, 'start', new URLSearchParams({ mode, seed })), location.href).href;
  return (
    <div className="seed">
      <span>
        Seed <code>{seed}</code>
      </span>
      <CopyButton text={link} noun="link" />
    </div>
  );
}
