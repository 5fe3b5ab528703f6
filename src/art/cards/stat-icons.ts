import { makeRng, pick } from '../../core/rng.ts';

export interface StatIcon {
  /** The inside of a 512 × 512 SVG, drawn in `currentColor`, like a card's icon. */
  readonly body: string;
  /** Bright enough to read on a dark ground. */
  readonly color: string;
}

/** Outlines are drawn on a 24 × 24 grid, bold enough to read at 12 px. */
function icon(outline: string, color: string): StatIcon {
  return { body: `<path transform="scale(21.333)" fill="currentColor" fill-rule="evenodd" d="${outline}"/>`, color };
}

const SWORD = 'M23 1l-1 6-10 9 2.5 2.5-2 2-3-3-4 4 .3 1.2L4.5 24 0 19.5l1.3-1.3 1.2.3 4-4-3-3 2-2L8 12l9-10z';
const SHIELD = 'M12 1q5 3 10 3c0 9-2 15-10 19C4 19 2 13 2 4q5 0 10-3zm0 3.5V20c5-3 7-7 7.3-13.4Q15.5 6.2 12 4.5z';

const NAMED = new Map<string, StatIcon>([
  ['speed', icon('M11 1h8l-4.5 8H21L7 23.5l3-10H4z', '#ffd84d')],
  [
    'strength',
    icon(
      'M2 5.5a2.2 2.2 0 0 1 4.4 0V11H2zm5.3-2a2.2 2.2 0 0 1 4.4 0V11H7.3zm5.3 0a2.2 2.2 0 0 1 4.4 0V8h-4.4zm5.3 1.5a2.1 2.1 0 0 1 4.2 0v3h-4.2zM2 12.2h9.5q.5 3 4 3.2h2v-1.2h-2q-2.9 0-2.9-3v-2h9.5V15L18 19.5V23H6.5v-3.5L2 15.5z',
      '#ff8a6b',
    ),
  ],
  ['durability', icon(SHIELD, '#7fe08f')],
  ['intelligence', icon('M1 4q6-2 10 1.5V22q-4-3-10-1.5zm22 0q-6-2-10 1.5V22q4-3 10-1.5z', '#6fcbff')],
  [
    'mana',
    icon(
      'M12 .5C15 6 20 10 20 15.5a8 8 0 0 1-16 0C4 10 9 6 12 .5zM12 10q-.7 4.3-5 5 4.3.7 5 5 .7-4.3 5-5-4.3-.7-5-5z',
      '#d6a2ff',
    ),
  ],
  ['attack', icon(SWORD, '#ffc14d')],
  ['defense', icon(SHIELD, '#8fc7ff')],
  ['fleet', icon('M12 0l4 11 8 9-8-2-1 5-3-3-3 3-1-5-8 2 8-9zm0 8-1.5 6h3z', '#6fcbff')],
  ['temple', icon('M12 1l12 6v2H0V7zM2 10h4v9H2zm8 0h4v9h-4zm8 0h4v9h-4zM0 20h24v3H0z', '#ffd27c')],
  ['cost', icon('M6 3h12l5 6.5L12 22 1 9.5zm1.5 6.5L12 17l4.5-7.5z', '#c7a6ff')],
]);

const SPARE_OUTLINES = [
  'M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7L12 18.3l-6.8 3.8 1.5-7.7L1 9.1l7.7-.9z',
  'M12 1l9 11-9 11-9-11z',
  'M12 2a10 10 0 1 0 .01 0zm0 5a5 5 0 1 1-.01 0z',
  'M12 2l11 19H1z',
  'M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z',
  'M8 2h8v6h6v8h-6v6H8v-6H2V8h6z',
  'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z',
  'M12 0q1.5 10.5 12 12-10.5 1.5-12 12Q10.5 13.5 0 12 10.5 10.5 12 0z',
  'M3 3h18v18H3zm6 6v6h6V9z',
  'M1 5l6 6 5-9 5 9 6-6-2.5 16h-17z',
  'M22 2C8 2 2 8 4 17l-3 5 2 1 3-4c11 3 16-5 16-17z',
  'M4 2h16q0 7-5.5 10Q20 15 20 22H4q0-7 5.5-10Q4 9 4 2z',
  'M12 22C-7 10 5-4 12 6c7-10 19 4 0 16z',
];
const SPARE_COLORS = [
  '#ffd84d',
  '#6fcbff',
  '#ff8a6b',
  '#7fe08f',
  '#d6a2ff',
  '#5fe3d0',
  '#ff9ccb',
  '#ffb45e',
  '#c4e565',
  '#a9b6ff',
  '#e6d5b8',
];

/**
 * Any stat has an icon. For a name with none of its own, give `place`, its index among the game's stats, and it will
 * differ from its neighbours' and match the one on the card.
 */
export function statIcon(statId: string, place?: number): StatIcon {
  const named = NAMED.get(statId);
  if (named !== undefined) return named;
  if (place !== undefined)
    return icon(SPARE_OUTLINES[place % SPARE_OUTLINES.length], SPARE_COLORS[place % SPARE_COLORS.length]);
  const rng = makeRng(statId);
  return icon(pick(rng, SPARE_OUTLINES), pick(rng, SPARE_COLORS));
}
