import type { Scenery } from '../../core/looks/look.ts';
import { makeRng, pick } from '../../core/rng.ts';
import type { CardFace } from '../face.ts';
import type { Canvas } from '../svg.ts';
import * as motifs from './motifs.ts';

type Setting = readonly [motif: motifs.Motif, skyHue: number, horizonHue: number, figureHue: number];
type Land = Exclude<Scenery, 'space'>;

const SETTINGS: Readonly<Record<Land, Setting>> = {
  forest: [motifs.forest, 185, 105, 32],
  crags: [motifs.crags, 335, 385, 42],
  keep: [motifs.keep, 228, 190, 218],
  glade: [motifs.glade, 270, 335, 150],
  grove: [motifs.glade, 140, 65, 85],
  temple: [motifs.temple, 245, 290, 42],
  rooftops: [motifs.rooftops, 255, 370, 200],
  foundry: [motifs.rooftops, 205, 395, 30],
  deadwood: [motifs.deadwood, 275, 150, 50],
  waves: [motifs.waves, 222, 168, 25],
  clouds: [motifs.clouds, 222, 196, 38],
  desert: [motifs.desert, 362, 402, 185],
  fjord: [motifs.fjord, 228, 172, 205],
  jungle: [motifs.jungle, 172, 88, 40],
  pagodas: [motifs.pagodas, 305, 368, 36],
  stones: [motifs.stones, 205, 118, 48],
  savanna: [motifs.savanna, 325, 398, 36],
  ziggurats: [motifs.ziggurats, 222, 385, 44],
  islands: [motifs.islands, 205, 165, 26],
  abyss: [motifs.tentacles, 262, 318, 112],
  vault: [motifs.vault, 255, 222, 44],
};

/** The tribes that call for each scenery. Any other tribe gets one of these, picked by its name. */
const HOMES: readonly (readonly [tribes: RegExp, land: Land])[] = [
  [/beast|animal|nature/, 'forest'],
  [/monster|dragon|demon|fire|giant|brute/, 'crags'],
  [/soldier|knight|human|guard/, 'keep'],
  [/fey|fairy|elf/, 'glade'],
  [/plant|tree/, 'grove'],
  [/scholar|mage|wizard/, 'temple'],
  [/outlaw|rogue|thief/, 'rooftops'],
  [/construct|machine|robot|golem/, 'foundry'],
  [/undead|horror|ghost/, 'deadwood'],
  [/sea|water|pirate|fish/, 'waves'],
  [/sky|spirit|angel|bird|elemental/, 'clouds'],
];

const HOME_OF_KIND: ReadonlyMap<string | undefined, Land> = new Map([
  ['horror', 'abyss'],
  ['relic', 'vault'],
]);

export function settingOf(c: Canvas, { tribe, look }: CardFace): Setting {
  const land = look?.scenery ?? HOME_OF_KIND.get(look?.kind);
  if (land !== undefined && land !== 'space') return SETTINGS[land];
  if (tribe !== '') return SETTINGS[(HOMES.find(([tribes]) => tribes.test(tribe)) ?? pick(makeRng(tribe), HOMES))[1]];
  const hue = c.between(150, 380);
  const [motif] = SETTINGS[pick(c.rng, HOMES)[1]];
  return [motif, hue, hue + c.between(30, 70) * (hue < 230 ? -1 : 1), pick(c.rng, [28, 44, 205])];
}
