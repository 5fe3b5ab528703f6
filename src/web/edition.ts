import type { Edition } from '../share/edition.ts';

const tag = document.querySelector<HTMLMetaElement>('meta[name="edition"]');

export const EDITION = (tag?.content ?? 'served') as Edition;

/** Online play, trading and the reloading of saved sheets all need one. */
export const HAS_SERVER = EDITION === 'served';

export const HAS_STUDIO = EDITION !== 'file';

/** The id of the game whose menu is the first screen, in a copy that holds no other. */
export const ONLY_GAME = tag?.dataset.game;
