/** The colours that a sheet may give a faction or a tribe. Each has an emblem, so that none relies on colour alone. */
export const COLORS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'white', 'black'] as const;
export type Color = (typeof COLORS)[number];

/** What may stand behind the figure on a card. */
export const SCENERIES = [
  'forest',
  'crags',
  'keep',
  'glade',
  'grove',
  'temple',
  'rooftops',
  'foundry',
  'deadwood',
  'waves',
  'clouds',
  'desert',
  'fjord',
  'jungle',
  'pagodas',
  'stones',
  'savanna',
  'ziggurats',
  'islands',
  'abyss',
  'vault',
  'space',
] as const;
export type Scenery = (typeof SCENERIES)[number];

/** So much energy of one colour, or of any. */
export interface Pip {
  readonly color: Color | 'any';
  readonly amount: number;
}

/** What a ruleset tells the artist about a card, beyond its words and numbers. It has no bearing on play. */
export interface Look {
  /** `ship`, `structure`, `action` or `environment`; `unit`, `horror`, `spell` or `relic`. */
  readonly kind: string;
  /** Its faction or mythology as people read it; may be empty. */
  readonly family: string;
  /** None for a neutral card; the first is the main one. */
  readonly colors: readonly Color[];
  readonly scenery?: Scenery;
  /** The parts of its cost. */
  readonly price?: readonly Pip[];
  readonly tier?: number;
  /** Made from several copies. */
  readonly merged?: boolean;
}
