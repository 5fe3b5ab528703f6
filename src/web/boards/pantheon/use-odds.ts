import { wrap } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import type { PantheonView } from '../../../rulesets/pantheon/view.ts';
import type { SeerWorker } from './odds-worker.ts';
import type { RunProps } from './run.ts';

type Reading = ReturnType<SeerWorker['weigh']>;

export interface Seer {
  weigh(view?: PantheonView): Promise<Reading>;
}

/** Keeps a worker for as long as the table is up, so that it is warm for every change. */
export function useSeer({ game, mode }: RunProps): Seer | undefined {
  const [seer, setSeer] = useState<Seer>();
  useEffect(() => {
    const worker = new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
    const remote = wrap<SeerWorker>(worker);
    const ready = new Promise<void>((resolve, reject) => {
      worker.onerror = reject;
      remote.learn(game.source, mode.id).then(resolve, reject);
    });
    ready.catch(() => undefined); // Met again by the first question.
    setSeer({ weigh: (view) => ready.then(() => remote.weigh(view)) });
    return () => worker.terminate();
  }, [game, mode]);
  return seer;
}

/** A rough reading is shown only if the full one takes longer than this, so that the numbers do not flicker. */
const PATIENCE_MS = 120;

export interface Prospect {
  /** The latest, which is of an earlier view while `pending`. */
  readonly tally?: Reading['tally'];
  readonly state: 'pending' | 'rough' | 'settled' | 'failed';
}

export function useOdds(seer: Seer | undefined, view: PantheonView): Prospect {
  const { table, marks, enemy } = view.record;
  const position = JSON.stringify([table, marks, enemy]);
  const [known, setKnown] = useState<Prospect & { readonly position: string }>();
  const viewNow = useEffectEvent(() => view);
  useEffect(() => {
    let wanted = true;
    const asked = performance.now();
    async function follow(question?: PantheonView): Promise<void> {
      const { tally, settled } = (await seer?.weigh(question)) ?? {};
      if (!wanted || tally === undefined) return;
      if (settled || performance.now() - asked > PATIENCE_MS)
        setKnown({ position, tally, state: settled ? 'settled' : 'rough' });
      if (!settled) await follow();
    }
    follow(viewNow()).catch(() => wanted && setKnown({ position, state: 'failed' }));
    return () => {
      wanted = false;
    };
  }, [seer, position]);
  return known?.position === position ? known : { tally: known?.tally, state: 'pending' };
}
