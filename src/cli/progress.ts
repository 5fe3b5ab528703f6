import { counted } from '../core/words.ts';
import { percent, warn } from './output.ts';

const BAR_WIDTH = 20;
const REDRAW_MILLISECONDS = 100;
/** What shells report for a program ended by Ctrl-C. */
const INTERRUPTED = 130;

/** The pace of the first moments says little. */
const TELLING_MILLISECONDS = 3000;

/** In words, at the pace so far. */
export function timeLeft(milliseconds: number, done: number, total: number): string {
  if (milliseconds < TELLING_MILLISECONDS || done === 0 || done >= total) return '';
  const seconds = 5 * Math.ceil((milliseconds * (total - done)) / done / 5000);
  return `, about ${seconds < 100 ? counted(seconds, 'second') : counted(Math.round(seconds / 60), 'minute')} left`;
}

export interface Watching {
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
}

/** Runs long work under a progress bar, when standard error is a terminal. Ctrl-C stops it and ends the process. */
export async function withProgress<Result>(work: (watching: Watching) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const started = performance.now();
  let drawnAt = started;

  function draw(text: string): void {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  }

  function onProgress(done: number, total: number): void {
    if (!stderr.isTTY || performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
    drawnAt = performance.now();
    const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    const counts = `${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')}`;
    draw(`${bar} ${percent(done / total, 0)}  ${counts}${timeLeft(drawnAt - started, done, total)}`);
  }

  process.once('SIGINT', stop);
  try {
    return await work({ signal: controller.signal, onProgress }).finally(() => draw(''));
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    warn('Stopped before the end, so there is no result.');
    return process.exit(INTERRUPTED);
  } finally {
    process.off('SIGINT', stop);
  }
}
