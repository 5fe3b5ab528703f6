import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';
import type { Figure, StoredCollection } from '../profile/trophies/inspect.ts';
import type { Model } from '../profile/trophies/obj.ts';
import type { ShownCollection } from './published.ts';
import { startThreads } from './threads.ts';

const require = createRequire(import.meta.url);

interface TrophyFile {
  readonly type: string;
  body(): Promise<Uint8Array | string>;
}

let studio: Promise<Piscina<Model, Uint8Array>> | undefined;

/** On another thread: a room of models takes seconds, for which online moves would otherwise wait. */
async function draw(model: Model): Promise<Uint8Array> {
  studio ??= startThreads(require.resolve('#still-thread'), 1);
  return (await studio).run(model);
}

/** Collections as the page gets them: a list, and files that are named after their content. */
export class ServedTrophies {
  readonly shown: readonly ShownCollection[];
  /** By path, relative to the page. */
  readonly files = new Map<string, TrophyFile>();

  constructor(collections: readonly StoredCollection[]) {
    this.shown = collections.map(({ id, title, trophies, figures }) => ({
      id,
      title,
      trophies: trophies.map((trophy, at) => ({ ...trophy, ...this.#publish(figures[at]) })),
    }));
  }

  #publish(figure: Figure): { picture: string; shape?: string } {
    const content = 'obj' in figure ? JSON.stringify(figure) : figure.bytes;
    const stem = `trophies/${createHash('sha256').update(content).digest('hex').slice(0, 16)}`;
    const add = (ending: string, type: string, body: TrophyFile['body']): string => {
      this.files.set(`${stem}.${ending}`, { type, body });
      return `${stem}.${ending}`;
    };
    if (!('obj' in figure)) return { picture: add(figure.type.split(/\W/)[1], figure.type, async () => content) };
    let still: Promise<Uint8Array> | undefined;
    return {
      picture: add('png', 'image/png', () => (still ??= draw(figure))),
      shape: add('json', 'application/json', async () => content),
    };
  }
}
