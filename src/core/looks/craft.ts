/** The words with which an `art` cell describes a spaceship or a station, such as `ship: dart, swept wings`. */
import { makeRng, pick } from '../rng.ts';
import { fold } from '../words.ts';

const wordsIn = <const Words extends readonly string[]>(...words: Words): Words => words;

const STYLES = wordsIn('angular', 'sleek', 'organic', 'industrial', 'crystalline', 'ancient');
const BRIDGES = wordsIn('canopy', 'dome', 'tower', 'eye', 'crystal', 'reactor');
const MARKINGS = wordsIn('stripes', 'chevrons', 'roundels', 'tips', 'checks', 'spots');

/** Each form's slots, and the parts that fit each. */
const CRAFT_PARTS = {
  ship: {
    // biome-ignore format: a list of words
    hull: wordsIn('dart', 'needle', 'wedge', 'hammer', 'fork', 'trident', 'saucer', 'barge', 'carrier', 'beetle', 'manta', 'spine', 'orb', 'spear', 'whale', 'citadel'),
    // biome-ignore format: a list of words
    wings: wordsIn('swept', 'forward', 'delta', 'stub', 'crescent', 'scythe', 'cross', 'fin', 'ring', 'sail', 'bat', 'petal', 'pod', 'no'),
    engines: wordsIn('single', 'twin', 'triple', 'quad', 'outboard', 'tendril'),
    weapons: wordsIn('cannon', 'guns', 'turrets', 'missiles', 'lance', 'dish', 'ram', 'claws', 'unarmed'),
    bridge: BRIDGES,
    markings: MARKINGS,
    formation: wordsIn('alone', 'pair', 'squadron'),
    style: STYLES,
  },
  station: {
    hull: wordsIn('wheel', 'hub', 'spire', 'fortress', 'star', 'rock'),
    arms: wordsIn('two', 'three', 'four', 'five', 'six', 'eight'),
    modules: wordsIn('panels', 'pods', 'turrets', 'dishes', 'spikes', 'tanks', 'docks', 'shields'),
    bridge: BRIDGES,
    markings: MARKINGS,
    style: STYLES,
  },
} as const;

type Parts = typeof CRAFT_PARTS;
export type CraftForm = keyof Parts;
export type CraftStyle = (typeof STYLES)[number];

/** A part for every slot but the style, which follows the card's colour unless it is given. */
export type Design<Form extends CraftForm> = { readonly form: Form; readonly style?: CraftStyle } & {
  readonly [Slot in Exclude<keyof Parts[Form], 'style'>]: Parts[Form][Slot] extends readonly (infer Word)[]
    ? Word
    : never;
};
export type Craft = Design<'ship'> | Design<'station'>;

/** Slots whose parts are written with the slot's name after them. */
const NAMED_SLOTS = new Set(['wings', 'engines', 'arms']);

function phraseOf(slot: string, part: string): string {
  return NAMED_SLOTS.has(slot) ? `${part} ${slot}` : part;
}

/** Everything that may follow `ship:` or `station:`. */
export const CRAFT_PHRASES: Readonly<Record<CraftForm, readonly string[]>> = {
  ship: phrasesOf('ship'),
  station: phrasesOf('station'),
};

function slotsOf(form: CraftForm): [string, readonly string[]][] {
  return Object.entries(CRAFT_PARTS[form]);
}

function phrasesOf(form: CraftForm): string[] {
  return slotsOf(form).flatMap(([slot, parts]) => parts.map((part) => phraseOf(slot, part)));
}

/** `Twin engine`, `twin engines` and `twin` are one phrase, as are `dart` and `dart hull`. */
function stem(phrase: string): string {
  return phrase.replace(/[ -](wing|engine|arm|hull|bridge|marking|style)s?$/, '').replace(/(?<=sh)es$|s$/, '');
}

function partsByStem(form: CraftForm): Map<string, { slot: string; part: string }> {
  const all = slotsOf(form).flatMap(([slot, parts]) => parts.map((part) => [stem(part), { slot, part }] as const));
  // Of two parts with one stem, the earlier is meant.
  return new Map(all.reverse());
}

const PARTS_BY_STEM = { ship: partsByStem('ship'), station: partsByStem('station') };

export interface CraftReading {
  readonly craft: Craft;
  /** Phrases that name no part. */
  readonly unknown: readonly string[];
  /** Pairs of phrases that want the same slot. The first is used. */
  readonly clashes: readonly (readonly [string, string])[];
}

/** Reads a cell that starts `ship:` or `station:`; any other gives undefined. `seed` picks the parts left unsaid. */
export function readCraft(art: string, seed: string): CraftReading | undefined {
  const [, typedForm, list] = /^(ship|station) ?:(.*)$/.exec(fold(art)) ?? [];
  if (typedForm === undefined) return undefined;
  const form = typedForm as CraftForm;
  const slots = slotsOf(form);
  const chosen = new Map<string, string>();
  const unknown: string[] = [];
  const clashes: [string, string][] = [];
  for (const phrase of list.split(/[,;|.]| and | with /).flatMap((piece) => piece.trim() || [])) {
    const fit = PARTS_BY_STEM[form].get(stem(phrase));
    const earlier = fit && chosen.get(fit.slot);
    if (fit === undefined) unknown.push(phrase);
    else if (earlier === undefined) chosen.set(fit.slot, fit.part);
    else if (earlier !== fit.part) clashes.push([phraseOf(fit.slot, earlier), phrase]);
  }
  // Every slot draws, chosen or not, so that naming one part never changes another.
  const rng = makeRng(fold(seed));
  const filled = slots.flatMap(([slot, parts]) => {
    const drawn = pick(rng, parts);
    const part = chosen.get(slot) ?? (slot === 'style' ? undefined : slot === 'formation' ? parts[0] : drawn);
    return part === undefined ? [] : [[slot, part]];
  });
  return { craft: { form, ...Object.fromEntries(filled) }, unknown, clashes };
}
