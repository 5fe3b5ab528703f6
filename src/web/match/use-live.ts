import { useEffect, useState } from 'react';
import type { Opening } from '../../match/match.ts';
import { PERSON } from '../../match/retrace.ts';
import type { SavedMatch } from '../../profile/latest.ts';
import type { OpenGame } from '../open-game.ts';
import type { Saving } from '../profile/matches.ts';
import { type Thread, threadOf } from '../thread.ts';
import { currentPace } from './pace.ts';
import type { Thinker } from './session/bot-worker.ts';
import { Session } from './session/session.ts';
import type { OpenMatch } from './use-saved.ts';

export interface Live extends OpenMatch {
  readonly session: Session;
}

/** Bots think in a Web Worker, so that the page never stalls. */
function startBots({ open, saved }: OpenMatch): Thread<Thinker> {
  const worker = new Worker(new URL('./session/bot-worker.ts', import.meta.url), { type: 'module' });
  return threadOf<Thinker>(worker, 'Your opponent', (thinker) => thinker.learn(open.game.source, saved.replay.mode));
}

/** Runs a match and its bots for as long as `match` is the same object. `save` is given it after each move. */
export function useLive(
  match: (OpenMatch & { readonly opening?: Opening }) | undefined,
  save: (open: OpenGame, progress: SavedMatch) => Promise<Saving>,
): Live | undefined {
  const [live, setLive] = useState<Live>();
  useEffect(() => {
    if (match === undefined) return undefined;
    const { open, saved, opening } = match;
    let bots: Thread<Thinker> | undefined;
    const thread = (): Thread<Thinker> => (bots ??= startBots(match));
    // Started at once, so that the first answer is quick.
    if (saved.state === 'playing' && saved.replay.players.some((player) => player !== PERSON)) thread();
    const session = new Session(open.game, saved, {
      askBot: (...question) => thread().ask((thinker) => thinker.choose(...question)),
      save: (progress) => save(open, progress),
      timeFor: (event, _, next, shown) => open.kit.pause(event, next, shown) * currentPace().factor,
      opening,
    });
    setLive({ open, saved, session });
    return () => {
      session.stop();
      bots?.close();
    };
  }, [match]);
  return live;
}
