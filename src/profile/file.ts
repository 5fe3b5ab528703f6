/** The terminal's profile: one file, changed under a lock and replaced whole. */
import { access, constants, mkdir, readFile, rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../core/errors.ts';
import { systemReason } from '../sheets/folder.ts';
import { profileText, readProfile } from './format.ts';
import { type Change, NEW_PROFILE, type Profile } from './profile.ts';

/** Waits about 20 seconds in all, which outlasts the 10 after which a killed program's lock is broken. */
const RETRIES = { retries: 200, factor: 1.3, minTimeout: 10, maxTimeout: 100, randomize: true };

/** The folder given, or else the user's own. */
export const dataFolder = (folder: string | undefined): string =>
  resolve(folder || envPaths('cardwright', { suffix: '' }).data);

export class ProfileFile {
  readonly path: string;
  readonly #folder: string;

  constructor(
    folder: string | undefined,
    /** Told when a file is set aside. */
    private readonly report: (message: string) => void,
  ) {
    this.#folder = dataFolder(folder);
    this.path = join(this.#folder, 'profile.json');
  }

  read(): Promise<Profile> {
    return this.update((profile) => profile);
  }

  /** Throws an `InputError` if the folder cannot be used. */
  update(change: Change): Promise<Profile> {
    return this.#locked(async () => {
      const stored = await this.#load();
      const next = change(stored);
      if (next !== stored) await writeFileAtomic(this.path, profileText(next));
      return next;
    });
  }

  /** Keeps a copy of the present profile beside it, and gives the copy's path if there was one to keep. */
  replace(profile: Profile): Promise<string | undefined> {
    return this.#locked(async () => {
      const stored = await this.#load();
      const copy = stored === NEW_PROFILE ? undefined : this.#asidePath();
      if (copy !== undefined) await writeFileAtomic(copy, profileText(stored));
      await writeFileAtomic(this.path, profileText(profile));
      return copy;
    });
  }

  async #locked<Value>(task: () => Promise<Value>): Promise<Value> {
    try {
      await mkdir(this.#folder, { recursive: true });
      // The lock would try again and again in a folder that it can never write to.
      await access(this.#folder, constants.W_OK);
      const release = await lock(this.path, { realpath: false, retries: RETRIES });
      return await task().finally(release);
    } catch (error) {
      const reason = systemReason(error);
      throw new InputError(`Cannot use the profile at "${this.path}" (${reason}). Choose another folder with --data.`);
    }
  }

  async #load(): Promise<Profile> {
    const bytes = await readFile(this.path).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? undefined : Promise.reject(error),
    );
    if (bytes === undefined) return NEW_PROFILE;
    const { profile, fault } = readProfile(new TextDecoder().decode(bytes));
    if (profile !== undefined) return profile;
    const aside = this.#asidePath();
    await rename(this.path, aside);
    this.report(
      `Your profile could not be opened, so a new one has begun. ${fault} It is kept, unchanged, at ${aside}`,
    );
    return NEW_PROFILE;
  }

  #asidePath(): string {
    const day = new Date().toISOString().slice(0, 10);
    return join(this.#folder, `set-aside-${day}-${crypto.randomUUID().slice(0, 8)}.json`);
  }
}
