import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { digest } from '../core/replay.ts';
import { GameFolder } from '../sheets/folder.ts';
import { mediaType } from '../sheets/pictures.ts';
import { kindOf } from '../sheets/read.ts';
import { TROPHY_FOLDER, TROPHY_LIST } from '../sheets/trophy-files.ts';
import { TUTORIAL_FILE } from '../tutorial/load.ts';

/** The lock files and drafts that spreadsheets write beside a sheet are none of these. */
const isRead = (name: string): boolean => !/^[.~]/.test(name) && Boolean(kindOf(name) ?? mediaType(name));

async function stampOfFiles(path: string, counts: (name: string) => boolean = () => true): Promise<string> {
  const names = await readdir(path).then(
    (all) => all.filter(counts),
    () => [''],
  );
  const stamps = names.map(async (name) => {
    const file = await stat(join(path, name)).catch(() => undefined);
    return [name, file?.mtimeMs, file?.size, file?.ino];
  });
  return JSON.stringify(await Promise.all(stamps));
}

/** Tells when a game's sheets, images, trophies or tutorials have been saved, added or removed. */
export class Stamp {
  private readonly folder: string;
  private readonly sheets: string;
  private readonly seen = new Map<string, string>();
  private imageFolders: readonly string[] = [];

  /** `isFile` for a workbook, or for one CSV file, which stands for its folder. */
  constructor(path: string, isFile: boolean) {
    this.folder = isFile ? dirname(path) : path;
    this.sheets = isFile && kindOf(basename(path)) === 'workbook' ? path : this.folder;
  }

  /** Watches the folders of the images that these `art` cells name, from now on. */
  followImages(arts: readonly string[]): void {
    const folder = new GameFolder(this.folder);
    const typed = new Set(arts.filter(mediaType).map((art) => art.replace(/[^/\\]*$/, '')));
    this.imageFolders = [...typed]
      .flatMap((within) => folder.find(within) ?? [])
      .map((within) => join(this.folder, within));
  }

  /** Stands for the files as last seen, in this process or another. */
  get mark(): string {
    return digest([...this.seen.values()].join());
  }

  /** Whether anything has changed since the last call. What is watched for the first time has not. */
  async changed(): Promise<boolean> {
    const looks = [
      [this.sheets, isRead],
      ...[TROPHY_LIST, TROPHY_FOLDER, TUTORIAL_FILE].map((name) => [join(this.folder, name), undefined] as const),
      ...this.imageFolders
        .filter((path) => path !== this.sheets)
        .map((path) => [path, (name: string) => mediaType(name) !== undefined] as const),
    ] as const;
    const changes = looks.map(async ([path, counts]) => {
      const [before, now] = [this.seen.get(path), await stampOfFiles(path, counts)];
      this.seen.set(path, now);
      return before !== undefined && before !== now;
    });
    return (await Promise.all(changes)).includes(true);
  }
}
