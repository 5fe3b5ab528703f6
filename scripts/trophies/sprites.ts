import { mix } from '../../src/art/color.ts';
import { sparkle } from '../../src/art/shapes.ts';
import { Canvas, path, placed } from '../../src/art/svg.ts';
import { loadIcons } from '../../src/sheets/icons.ts';
import { MOUNTS, shine } from './mounts.ts';

const GOLD = '#f5bd42';
const SILVER = '#bfcde6';
const BRONZE = '#dd8a4e';

type Recipe = readonly [icon: string, mount: keyof typeof MOUNTS, metal: string, ground: string, lowered?: number];

/** By file name. The icons are from game-icons.net. */
export const SPRITES: Readonly<Record<string, Recipe>> = {
  rat: ['rat', 'plinth', BRONZE, '#2f5d55', 14],
  purse: ['swap-bag', 'cushion', '#d9a25c', '#2f7a3a'],
  helm: ['cracked-helm', 'column', SILVER, '#6b2a35'],
  toadstools: ['mushroom-gills', 'dome', '#ff9ac4', '#4b2a8a'],
  tortoise: ['tortoise', 'column', '#58d6a0', '#3b2a22', 62],
  horn: ['hunting-horn', 'cushion', GOLD, '#2a3f9a', 34],
  quill: ['quill-ink', 'plinth', '#8fd0ff', '#452a66'],
  wolf: ['wolf-howl', 'plinth', SILVER, '#22336b'],
  anvil: ['anvil-impact', 'column', '#ff9a4a', '#39364a'],
  teapot: ['teapot', 'cushion', '#a8e4ee', '#8a2a6b', 44],
  key: ['skeleton-key', 'cushion', '#f0e2c0', '#9a1f2f', 12],
  lantern: ['old-lantern', 'dome', '#ffd866', '#1f6b5a'],
  scarab: ['gold-scarab', 'column', GOLD, '#17608a'],
  storm: ['lightning-helix', 'dome', '#9fe0ff', '#2a35a8'],
  fairy: ['fairy', 'dome', '#d6ffb0', '#8a2a80'],
  feather: ['feather', 'plinth', '#ff6a3a', '#5a1a22'],
  laurels: ['laurels', 'medal', BRONZE, '#2a7a45'],
  scarecrow: ['scarecrow', 'shield', BRONZE, '#4d7a26'],
  fox: ['fox-head', 'shield', SILVER, '#b5501c'],
  rook: ['chess-rook', 'shield', GOLD, '#2a3f9a'],
  wingfoot: ['wingfoot', 'medal', SILVER, '#1c7fb0'],
  map: ['treasure-map', 'banner', '#f5dfa8', '#1f6b6b'],
  swords: ['crossed-swords', 'banner', SILVER, '#a01f2a'],
  scales: ['scales', 'plinth', GOLD, '#59607a'],
  flame: ['fire', 'medal', GOLD, '#b3241c'],
  book: ['spell-book', 'column', '#c9a0ff', '#27305a'],
  owl: ['owl', 'medal', GOLD, '#5a2f9e'],
  rally: ['rally-the-troops', 'banner', GOLD, '#47278a'],
  spindle: ['wool', 'dome', '#f3d9a0', '#5a2a6b'],
  thunderbolt: ['power-lightning', 'cushion', '#ffe066', '#27408a'],
  tooth: ['saber-tooth', 'plinth', '#efe6cf', '#3d2a55'],
  dawn: ['greek-temple', 'column', GOLD, '#b5501c'],
  knot: ['triquetra', 'medal', SILVER, '#1f6b45'],
  pelt: ['animal-hide', 'banner', '#e0b070', '#6b2020'],
  idol: ['totem-head', 'plinth', '#58d6a0', '#4a2f1f'],
  altar: ['star-altar', 'column', '#c9a0ff', '#22336b'],
  amphora: ['amphora', 'cushion', '#ff9a5a', '#1c5a7a'],
  atlas: ['atlas', 'shield', GOLD, '#2a1f55'],
  planet: ['ringed-planet', 'dome', '#ffc98a', '#1b2466'],
  helmet: ['astronaut-helmet', 'cushion', '#e6eefc', '#16507a', 10],
  rocket: ['rocket-flight', 'plinth', '#ff8a6a', '#1d2a4a'],
  wing: ['spaceship', 'banner', '#9fe0ff', '#1c3f8a'],
  comet: ['comet-spark', 'medal', GOLD, '#7a1c2a'],
  wreck: ['mine-explosion', 'shield', '#ffb04a', '#2b2438'],
  pod: ['cryo-chamber', 'dome', '#b8ffe0', '#145a5a'],
  contract: ['two-coins', 'cushion', GOLD, '#3a3a46', 26],
  setting: ['gem-necklace', 'column', '#e0a8ff', '#1f2f5a'],
  galaxy: ['galaxy', 'medal', SILVER, '#3a1470'],
};

export function spriteOf([icon, mount, metal, ground, lowered = 0]: Recipe): string {
  const c = new Canvas(icon, 't');
  const body = loadIcons().get(icon)?.body;
  if (body === undefined) throw new Error(`There is no icon called ${icon}.`);
  const id = c.define('g', '', body.replaceAll(' fill="currentColor"', ''));
  const copy = (shift: number, paint: string): string => `<use href="#${id}" x="${shift}" y="${shift}" ${paint}/>`;
  const [edge, side] = [mix(metal, '#0c0612', 0.86), mix(metal, '#1c0c20', 0.55)];
  // Stacked copies give the flat icon an outline, a thickness and a lit edge.
  const relief = [
    copy(4, `fill="${edge}" stroke="${edge}" stroke-width="26"`),
    copy(7, `fill="${side}"`),
    copy(3.5, `fill="${side}"`),
    copy(-2.5, `fill="${mix(metal, '#ffffff', 0.85)}"`),
    copy(0, `fill="${shine(c, metal)}"`),
  ].join('');
  const figure = (x: number, y: number, size: number): string => {
    const glints = sparkle(c.between(70, 130), c.between(70, 150), 30) + sparkle(440, c.between(150, 330), 19);
    return placed(x - size / 2, y - size / 2 + lowered, size / 512, relief + path(glints, '#fffbe8'));
  };
  const drawing = MOUNTS[mount](c, { figure, metal, ground });
  const credit = `<title>Figure: "${icon}" from game-icons.net, CC BY 3.0, recoloured and mounted</title>`;
  return `${c.finish('viewBox="0 0 400 400"', drawing).replace('<defs>', `${credit}<defs>`)}\n`;
}
