import './reloads.css';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { type GameNews, NEWS_PATH } from '../server/published.ts';
import { HAS_SERVER } from './edition.ts';
import { Button } from './ui/Button.tsx';

const SHOWN_MS = 6000;

interface Heard {
  readonly games: readonly GameNews[];
  /** The saves taken up since the page opened, and the game of the latest. */
  readonly reloads: number;
  readonly latest?: GameNews;
}

let heard: Heard = { games: [], reloads: 0 };
let stream: EventSource | undefined;
const listeners = new Set<() => void>();

/** Only a visible tab listens, because a browser allows just six connections to one server. */
function tuneIn(): void {
  stream?.close();
  if (document.hidden || !HAS_SERVER) return;
  stream = new EventSource(NEWS_PATH);
  stream.onmessage = ({ data }): void => {
    const games: GameNews[] = JSON.parse(data);
    const saved = games.find(({ id, version }) => heard.games.some((old) => old.id === id && old.version !== version));
    heard = { games, reloads: heard.reloads + (saved ? 1 : 0), latest: saved ?? heard.latest };
    for (const listener of listeners) listener();
  };
}

function subscribe(listener: () => void): () => void {
  if (listeners.size === 0) {
    document.addEventListener('visibilitychange', tuneIn);
    tuneIn();
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A number that goes up whenever the server has reloaded a game from its saved sheets. */
export function useReloads(): number {
  return useSyncExternalStore(subscribe, () => heard.reloads);
}

/** Says when a save has been taken up, and lists the problems of one that has not. */
export function Reloads(): ReactNode {
  const { games, reloads, latest } = useSyncExternalStore(subscribe, () => heard);
  const [hidden, setHidden] = useState('');
  const [expired, setExpired] = useState(0);
  useEffect(() => {
    // The notice lies over the page, so it gives way as soon as the page is used.
    const expire = (): void => setExpired(reloads);
    const timer = setTimeout(expire, SHOWN_MS);
    const using = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, expire, { signal: using.signal });
    return () => {
      clearTimeout(timer);
      using.abort();
    };
  }, [reloads]);
  const broken = games.find(({ refused }) => refused);
  const shown = broken ?? (latest && (expired < reloads || latest.problems.length > 0) ? latest : undefined);
  const key = JSON.stringify(shown);
  if (shown === undefined || hidden === key) return null;
  return (
    <aside className="reloads" data-refused={shown.refused} aria-label="Saved sheets">
      <p role="alert">
        {shown.refused
          ? `${shown.title} stays as it was, until you fix this and save again.`
          : `Reloaded ${shown.title}. The next match uses the saved sheets.`}
      </p>
      {shown.problems.length > 0 && (
        <>
          <Button onClick={() => setHidden(key)}>Hide</Button>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <ul tabIndex={0}>
            {shown.problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </>
      )}
    </aside>
  );
}
