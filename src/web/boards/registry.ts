import { InputError } from '../../core/errors.ts';
import type { SceneName } from '../../core/looks/scenes.ts';
import type { BoardKit } from './board.ts';

interface BoardEntry {
  /** Behind the game's tile and menus. */
  readonly scene: SceneName;
  load(mode: string): Promise<BoardKit>;
}

/** By ruleset. A board is fetched only when one of its games is opened. */
const BOARDS: Readonly<Record<string, BoardEntry | undefined>> = {
  armada: { scene: 'space', load: async () => (await import('./armada/kit.tsx')).kit },
  fantasy: {
    scene: 'castle',
    load: async (mode) => (await (mode === 'trumps' ? import('./trumps/kit.tsx') : import('./fantasy/kit.tsx'))).kit,
  },
  pantheon: { scene: 'sanctum', load: async () => (await import('./pantheon/kit.tsx')).kit },
  skirmish: { scene: 'arena', load: async () => (await import('./skirmish/kit.tsx')).kit },
};

export function sceneOf(ruleset: string): SceneName {
  return BOARDS[ruleset]?.scene ?? 'arena';
}

export function loadKit(ruleset: string, mode: string): Promise<BoardKit> {
  const entry = BOARDS[ruleset];
  if (entry === undefined) throw new InputError('This game has no table in the browser. Use "cardwright play".');
  return entry.load(mode);
}
