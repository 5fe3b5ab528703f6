import type { GameSource } from '../../../core/source.ts';
import { type CellEdit, withCells } from '../../../sheets/write.ts';
import { Watched } from '../../watched.ts';
import { type Content, titleOf } from './content.ts';
import { withSetting } from './edits.ts';
import { newId, readProject, type Stored, writeProject } from './storage.ts';

const MOST_UNDO_STEPS = 200;
/** Long enough for an edit to be painted first, as storing a large game holds the page up for a frame or two. */
const SAVE_AFTER_MS = 120;

/** Where in the sheets a change was made, so that undoing it can show the place. */
export interface Spot {
  readonly sheet: string;
  /** Indexes from 0. */
  readonly at: number;
  readonly place: number;
}

interface Step {
  readonly content: Content;
  readonly label: string;
  readonly spot?: Spot;
}

export interface ProjectState extends Content {
  readonly id: string;
  readonly title: string;
  /** What Undo and Redo would take back or do again, if anything. */
  readonly undoes?: string;
  readonly redoes?: string;
  /** The last undo or redo, until the next change. */
  readonly travel?: { readonly said: string; readonly spot?: Spot };
  /** `failed` when the browser's storage is full or blocked. The project is then whole, but only in this tab. */
  readonly saving: 'saved' | 'saving' | 'failed';
  /** Set once this tab's changes have clashed with another's, and have become a project of their own. */
  readonly forked: boolean;
}

/** One project being edited: its content, its undo history, and its saving. */
export class Project extends Watched {
  state: ProjectState;
  /** The sheets as they were when the project was opened. */
  readonly opened: GameSource;
  private past: Step[] = [];
  private future: Step[] = [];
  private queue: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  /** `base` is the project as it is stored. `onSaved` is for telling other tabs. */
  constructor(
    id: string,
    { source, files }: Content,
    private base: Stored | undefined,
    private readonly onSaved: (id: string) => void,
  ) {
    super();
    this.opened = source;
    this.state = { id, source, files, title: titleOf(source), saving: base ? 'saved' : 'saving', forked: false };
  }

  /** One undo step, named as in "Undo: add a card". Nothing changes if `change` throws. */
  change(label: string, change: (content: Content) => Partial<Content>, spot?: Spot): void {
    const content = { source: this.state.source, files: this.state.files };
    const next = { ...content, ...change(content) };
    if (next.source === content.source && next.files === content.files) return;
    this.past = [...this.past.slice(1 - MOST_UNDO_STEPS), { content, label, spot }];
    this.future = [];
    this.take(next);
  }

  changeSheets(label: string, change: (source: GameSource) => GameSource, spot?: Spot): void {
    this.change(label, ({ source }) => ({ source: change(source) }), spot);
  }

  /** Sets cells as `tune` names them. */
  edit(label: string, edits: readonly CellEdit[]): void {
    this.changeSheets(label, (source) => withCells(source, edits));
  }

  /** Adds or replaces a file beside the sheets; with no content, removes it. */
  setFile(label: string, path: string, content?: Uint8Array | string): void {
    const files = new Map(this.state.files);
    if (content === undefined) files.delete(path);
    else files.set(path, typeof content === 'string' ? new TextEncoder().encode(content) : content);
    this.change(label, () => ({ files }));
  }

  undo(): void {
    this.travel(this.past, this.future, 'Undone');
  }

  redo(): void {
    this.travel(this.future, this.past, 'Redone');
  }

  /** Stores what is not yet stored. Never rejects: see `state.saving`. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.write().catch(() => this.set({ saving: 'failed' })));
  }

  /** Takes up what another tab has saved. With changes of its own this tab keeps those, and its next save forks. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await readProject(this.state.id).catch(() => undefined);
      if (stored === undefined || stored.entry.revision === this.base?.entry.revision) return;
      if (this.state.saving !== 'saved') return;
      this.base = stored;
      this.change('the change made in another tab', () => ({ source: stored.source, files: stored.files }));
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work);
    return this.queue;
  }

  private isStored({ source, files }: Content): boolean {
    return source === this.base?.source && files === this.base.files;
  }

  private async write(): Promise<void> {
    while (!this.isStored(this.state)) {
      const stored = await writeProject(this.state.id, this.state, this.base);
      this.base = stored;
      if (stored !== undefined) this.onSaved(this.state.id);
      else {
        const source = withSetting(this.state.source, 'title', `${this.state.title} (second tab)`);
        this.set({ id: newId(), source, title: titleOf(source), forked: true });
      }
    }
    this.set({ saving: 'saved' });
  }

  private travel(from: Step[], to: Step[], verb: string): void {
    const step = from.pop();
    if (step === undefined) return;
    to.push({ ...step, content: { source: this.state.source, files: this.state.files } });
    this.take(step.content, { said: `${verb}: ${step.label}.`, spot: step.spot });
  }

  private take({ source, files }: Content, travel?: ProjectState['travel']): void {
    const [undoes, redoes] = [this.past.at(-1)?.label, this.future.at(-1)?.label];
    const saving = this.state.saving === 'failed' ? 'failed' : 'saving';
    this.set({ source, files, title: titleOf(source), undoes, redoes, travel, saving });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  private set(change: Partial<ProjectState>): void {
    this.state = { ...this.state, ...change };
    this.announce();
  }
}
