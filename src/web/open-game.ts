import { type Game, modeOf } from '../core/game.ts';
import type { Picture } from '../core/looks/picture.ts';
import { contentHash, type Replay } from '../core/replay.ts';
import { type PublishedGame, publishedPath } from '../server/published.ts';
import { compileGame } from '../sheets/compile.ts';
import type { OpenGame } from './boards/board.ts';
import { loadKit } from './boards/registry.ts';
import { fetchText } from './fetch-text.ts';

export type { OpenGame };

export async function inMode(game: Game, id?: string): Promise<Pick<OpenGame, 'mode' | 'kit'>> {
  const mode = modeOf(game, id);
  return { mode, kit: await loadKit(game.ruleset, mode.id) };
}

const opened = new Map<string, { readonly text: string; readonly open: OpenGame }>();

/** The game as its sheets stand now; or as they last stood, if the server has gone away. */
export async function openGame(id: string): Promise<OpenGame> {
  const known = opened.get(id);
  const text = await fetchText(publishedPath(id)).catch((error) => known?.text ?? Promise.reject(error));
  if (text === known?.text) return known.open;
  const { key, source, pictures, trophies, tutorials } = JSON.parse(text) as PublishedGame;
  const game = compileGame(source);
  const open = { id, key, game, pictures, trophies, tutorials, ...(await inMode(game)) };
  opened.set(id, { text, open });
  return open;
}

export const NO_PICTURE: Picture = { kind: 'icon', name: '', body: '' };

/** The game as it stood when the replay began, with today's pictures for the cards that still exist. */
export async function asPlayedIn(replay: Pick<Replay, 'game' | 'mode'>, now: OpenGame): Promise<OpenGame> {
  if (replay.game.hash === contentHash(now.game.source)) return { ...now, ...(await inMode(now.game, replay.mode)) };
  const game = compileGame(replay.game.source);
  const byId = new Map(now.game.cards.map((card, at) => [card.id, now.pictures.cards[at]]));
  const pictures = { ...now.pictures, cards: game.cards.map((card) => byId.get(card.id) ?? NO_PICTURE) };
  return { ...now, game, pictures, ...(await inMode(game, replay.mode)) };
}
