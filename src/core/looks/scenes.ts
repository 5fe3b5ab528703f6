/** The backgrounds that an environment's `art` cell may name. */
export const SCENE_NAMES = [
  'volcano',
  'rainforest',
  'ocean',
  'canyon',
  'glacier',
  'sky',
  'desert',
  'swamp',
  'cavern',
  'storm',
  'night',
  'meadow',
  'castle',
  'arena',
  'space',
  'sanctum',
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];
