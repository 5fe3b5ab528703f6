import { makeRng, pick } from '../core/rng.ts';
import { SCENE_NAMES, type SceneName } from '../core/scenes.ts';
import { fold } from '../core/words.ts';

export { SCENE_NAMES };

export interface SceneColors {
  /** Bright: for borders and headings on `ground`. */
  readonly accent: string;
  /** Dark: for panels, and the page behind the scene. */
  readonly ground: string;
}

function sceneName(art: string, id: string): SceneName {
  return SCENE_NAMES.find((name) => name === fold(art)) ?? pick(makeRng(id), SCENE_NAMES);
}

export function sceneColors(art: string, id: string): SceneColors {
  const hue = SCENE_NAMES.indexOf(sceneName(art, id)) * 97;
  return { accent: `hsl(${hue},80%,70%)`, ground: `hsl(${hue},40%,10%)` };
}

/** A background that covers a box of any shape. An empty or unknown `art` gets a scene picked by `id`. */
export function sceneSvg(art: string, id: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice"><rect width="1600" height="900" fill="${sceneColors(art, id).ground}"/></svg>`;
}
