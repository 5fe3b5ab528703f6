import { expose } from 'comlink';
import { modeOf } from '../../../../core/game.ts';
import type { GameSource } from '../../../../core/source.ts';
import { Forecast, isSure } from '../../../../rulesets/pantheon/combat/forecast.ts';
import type { Tally } from '../../../../rulesets/pantheon/combat/tally.ts';
import type { Pantheon } from '../../../../rulesets/pantheon/pantheon.ts';
import type { PantheonView } from '../../../../rulesets/pantheon/view.ts';
import { compileGame } from '../../../../sheets/compile.ts';

/** A newer question waits no longer than this, however slow the combats are. */
const SLICE_MS = 30;
const BATCH = 50;

let ruleset: Pantheon;
let forecast: Forecast;
let share = { part: 0, parts: 1 };

/** It is never told the run's dice: only the sheets, and what the player can see. */
const seer = {
  learn(source: GameSource, mode: string, part: number, parts: number): void {
    share = { part, parts };
    ruleset = modeOf(compileGame(source), mode).ruleset as Pantheon;
  },
  /** Works for a moment on this view; or, with none, on the last. */
  weigh(view?: PantheonView): { readonly tally: Tally; readonly settled: boolean } {
    const until = performance.now() + SLICE_MS;
    if (view !== undefined) forecast = new Forecast(ruleset, view, share.part);
    for (;;) {
      const tally = forecast.add(BATCH);
      const settled = isSure(tally, share.parts);
      if (settled || performance.now() > until) return { tally, settled };
    }
  },
};

export type SeerWorker = typeof seer;

expose(seer);
