import { setFlagsFromString } from 'node:v8';

/**
 * For a process that only serves. Left alone, V8 lets the heap grow to four times what is in use; and after one busy
 * spell it makes every view in the old generation, where short-lived garbage costs most.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=60');
  setFlagsFromString('--no-allocation-site-pretenuring');
}
