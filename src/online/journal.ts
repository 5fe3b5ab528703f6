import type { Log } from './log.ts';
import { Refusal } from './refusal.ts';

/** State that is made of a stream's entries and nothing else. */
export interface Fold<Entry> {
  /** Takes each stored entry once, in order. */
  apply(entry: Entry): void | Promise<void>;
  /** When the stream should expire, if this entry were its last. */
  expires(entry: Entry): number;
}

/** Keeps a fold level with one stream. Its tasks take turns, so none sees another half done. */
export class Journal<Entry> {
  #length = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly log: Log,
    private readonly stream: string,
    private readonly fold: Fold<Entry>,
  ) {}

  /** How many entries have been applied. */
  get length(): number {
    return this.#length;
  }

  /** Applies whatever other servers have added, and then calls `look`. */
  read<Result>(look: () => Result): Promise<Result> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return look();
    });
  }

  /**
   * Stores and then applies the entry that `decide` gives, if any. `decide` changes nothing, and throws to refuse. It
   * is asked again whenever it turns out to have judged by an old state.
   */
  write(decide: () => Entry | undefined): Promise<void> {
    return this.#inTurn(async () => {
      for (;;) {
        let entry: Entry | undefined;
        try {
          entry = decide();
        } catch (refusal) {
          if (await this.#catchUp()) continue;
          throw refusal;
        }
        if (entry === undefined) {
          if (await this.#catchUp()) continue;
          return;
        }
        if (await this.log.append(this.stream, this.#length, entry, this.fold.expires(entry))) {
          this.#length++;
          return this.fold.apply(entry);
        }
        if (!(await this.#catchUp())) throw new Refusal('not-found', 'This has expired. Start again.');
      }
    });
  }

  async #catchUp(): Promise<boolean> {
    const entries = (await this.log.read(this.stream, this.#length)) as Entry[];
    for (const entry of entries) {
      this.#length++;
      await this.fold.apply(entry);
    }
    return entries.length > 0;
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
