import { SCENE_NAMES, type SceneName } from '../core/looks/scenes.ts';
import { makeRng, pick } from '../core/rng.ts';
import { fold } from '../core/words.ts';
import { sky, storm } from './scenes/air.ts';
import { arena, castle, night } from './scenes/built.ts';
import { sanctum, space } from './scenes/celestial.ts';
import { canyon, desert } from './scenes/dry.ts';
import { meadow, rainforest, swamp } from './scenes/green.ts';
import { cavern, volcano } from './scenes/underworld.ts';
import { glacier, ocean } from './scenes/water.ts';
import { backdrop, STAGE } from './shapes.ts';
import { Canvas } from './svg.ts';

export interface SceneColors {
  /** Bright: for borders and headings on `ground`. */
  readonly accent: string;
  /** Dark: for panels, and the page behind the scene. */
  readonly ground: string;
}

const SCENES: Readonly<Record<SceneName, SceneColors & { readonly paint: (c: Canvas) => string }>> = {
  volcano: { paint: volcano, accent: '#ff9a4d', ground: '#1c080c' },
  rainforest: { paint: rainforest, accent: '#9be87a', ground: '#061f18' },
  ocean: { paint: ocean, accent: '#5fdcf0', ground: '#051a36' },
  canyon: { paint: canyon, accent: '#ffbc78', ground: '#24101a' },
  glacier: { paint: glacier, accent: '#b4ecff', ground: '#0a1a3c' },
  sky: { paint: sky, accent: '#ffe2a8', ground: '#16225a' },
  desert: { paint: desert, accent: '#ffd27c', ground: '#2c1620' },
  swamp: { paint: swamp, accent: '#c4e07c', ground: '#0c1614' },
  cavern: { paint: cavern, accent: '#d0a0ff', ground: '#0c0a24' },
  storm: { paint: storm, accent: '#bcc8ff', ground: '#0d1122' },
  night: { paint: night, accent: '#b0c8ff', ground: '#070b22' },
  meadow: { paint: meadow, accent: '#ffe070', ground: '#0f2a1a' },
  castle: { paint: castle, accent: '#ffc670', ground: '#140d2c' },
  arena: { paint: arena, accent: '#f0c070', ground: '#1a100e' },
  space: { paint: space, accent: '#7fd8ff', ground: '#050818' },
  sanctum: { paint: sanctum, accent: '#ffd98a', ground: '#120c26' },
};

/** These are games' tables, so they are drawn only when asked for. */
const TABLES: readonly SceneName[] = ['arena', 'space', 'sanctum'];
const LANDSCAPES = SCENE_NAMES.filter((name) => !TABLES.includes(name));

function sceneName(art: string, id: string): SceneName {
  return SCENE_NAMES.find((name) => name === fold(art)) ?? pick(makeRng(id), LANDSCAPES);
}

export function sceneColors(art: string, id: string): SceneColors {
  const { accent, ground } = SCENES[sceneName(art, id)];
  return { accent, ground };
}

/**
 * A background that covers a box of any shape. An empty or unknown `art` gets a scene picked by `id`, and `id` also
 * varies its details. `scope` is as for `cardSvg`.
 */
export function sceneSvg(art: string, id: string, scope?: string): string {
  const c = new Canvas(id, scope);
  const { paint, ground } = SCENES[sceneName(art, id)];
  const vignette = backdrop(c.radial(`${ground}10`, `${ground}10`, `${ground}28`, `${ground}78`));
  const view = `viewBox="${STAGE.x} ${STAGE.y} ${STAGE.width} ${STAGE.height}" preserveAspectRatio="xMidYMid slice"`;
  return c.finish(view, paint(c) + vignette);
}
