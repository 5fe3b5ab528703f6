/** Stands in for `host.ts` in the library's browser build, where matches are played on the calling thread. */
import { InputError } from '../../core/errors.ts';
import type * as host from './host.ts';

export const cores: typeof host.cores = () => 1;

/** A message, as a timer would be slowed to one a second in a hidden tab. */
export const giveWay: typeof host.giveWay = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export const poolElsewhere: typeof host.poolElsewhere = async () => {
  throw new InputError('A browser plays on the calling thread. Leave out "workers" and "redis".');
};
