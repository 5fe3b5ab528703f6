import { expose } from 'comlink';
import type { GameSource } from '../../../core/source.ts';
import type { IconSet } from '../../../sheets/pictures.ts';
import { checkProject, type Verdict } from './check.ts';

let icons: IconSet = new Map();

const inspector = {
  learnIcons(names: readonly string[]): void {
    icons = new Map(names.map((name) => [name, { body: '' }]));
  },
  check(source: GameSource, paths: readonly string[]): Promise<Verdict> {
    return checkProject(source, paths, icons);
  },
};

export type Inspector = typeof inspector;

expose(inspector);
