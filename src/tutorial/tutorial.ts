/** A guided match, as a game's `tutorial.json` gives it. */

/** By ruleset: the parts of its table that a step can put in the spotlight. */
export const PARTS = {
  armada: ['hand', 'flagship', 'your ships', 'their ships', 'your base', 'their base', 'you', 'opponent'],
  fantasy: ['hand', 'queue', 'table', 'environment', 'score', 'opponent'],
  pantheon: ['shop', 'hand', 'army', 'enemy', 'odds', 'lives and gold', 'map'],
  skirmish: ['hand', 'your monsters', 'their monsters', 'you', 'opponent'],
} as const;

export interface Step {
  /** Words between `**` are bold. */
  readonly say: string;
  /** Takes the place of `say` while a card is picked up. */
  readonly holding?: string;
  readonly show?: string;
  /** The labels of the moves that are let through. A step with none waits for Next. */
  readonly play: readonly string[];
  /** The labels of the moves that the opponent then makes, in order. */
  readonly opponent: readonly string[];
  /** Words that the log must gain from those moves, so that an edit to the sheets cannot make a step untrue. */
  readonly expect: readonly string[];
}

export interface Tutorial {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly mode?: string;
  readonly seed: string;
  /** By seat: the ids of its cards, or the name of a ready-made deck. */
  readonly decks: readonly (string | readonly string[])[];
  /** These take the place of the game's own, by name. */
  readonly settings: Readonly<Record<string, string>>;
  readonly sheets: Readonly<Record<string, readonly (readonly string[])[]>>;
  readonly steps: readonly Step[];
  /** For the last screen. */
  readonly finish: string;
}
