import { useEffect, useEffectEvent, useState } from 'react';
import { addTallies } from '../../../../rulesets/pantheon/combat/tally.ts';
import type { PantheonView } from '../../../../rulesets/pantheon/view.ts';
import { threadOf } from '../../../thread.ts';
import type { RunProps } from '../spots.ts';
import type { SeerWorker } from './odds-worker.ts';

type Reading = ReturnType<SeerWorker['weigh']>;

/** Each counts its own part of the combats. The number is fixed, so that every device shows the same odds. */
const WORKERS = 2;

type Weigh = (view?: PantheonView) => Promise<Reading>;
export type Seer = readonly Weigh[];

/** Keeps the workers for as long as the table is up, so that they are warm for every change. */
export function useSeer({ game, mode }: RunProps): Seer | undefined {
  const [seer, setSeer] = useState<Seer>();
  useEffect(() => {
    const threads = Array.from({ length: WORKERS }, (_, part) => {
      const worker = new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
      return threadOf<SeerWorker>(worker, 'The odds', (remote) => remote.learn(game.source, mode.id, part, WORKERS));
    });
    setSeer(
      threads.map(
        ({ ask }) =>
          (view) =>
            ask((remote) => remote.weigh(view)),
      ),
    );
    return () => {
      for (const { close } of threads) close();
    };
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
    const readings = new Map<Weigh, Reading>();
    async function follow(weigh: Weigh, question?: PantheonView): Promise<void> {
      const reading = await weigh(question);
      if (!wanted) return;
      const all = [...readings.set(weigh, reading).values()];
      const settled = all.length === WORKERS && all.every((part) => part.settled);
      const tally = all.map((part) => part.tally).reduce(addTallies);
      if (settled || performance.now() - asked > PATIENCE_MS)
        setKnown({ position, tally, state: settled ? 'settled' : 'rough' });
      if (!reading.settled) await follow(weigh);
    }
    Promise.all(seer?.map((weigh) => follow(weigh, viewNow())) ?? []).catch(() => {
      if (wanted) setKnown({ position, state: 'failed' });
      wanted = false;
    });
    return () => {
      wanted = false;
    };
  }, [seer, position]);
  return known?.position === position ? known : { tally: known?.tally, state: 'pending' };
}
