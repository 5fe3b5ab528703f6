import type { Card } from './cards.ts';
import { InputError } from './errors.ts';
import type { Book } from './reading/book.ts';
import type { Ruleset, Setup } from './ruleset.ts';
import type { GameSource } from './source.ts';
import { capitalise, fold, unknown } from './words.ts';

export interface Stat {
  /** The folded column name. */
  readonly id: string;
  /** As people read it. */
  readonly name: string;
  readonly lowerIsBetter: boolean;
  /** Set where 0 means something of its own, so that tuning never lowers a number to it. */
  readonly staysPositive?: boolean;
  /** Set for a number that sorts cards and is no measure of strength, so that tuning leaves it alone. */
  readonly fixed?: boolean;
}

export interface Mode {
  readonly id: string;
  readonly name: string;
  /** One sentence for a menu. */
  readonly summary: string;
  readonly ruleset: Ruleset;
}

/** Something besides `cards` that a real table needs a card for. */
export interface TableCard {
  readonly id: string;
  /** What it is, in lower case: `environment`. */
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  /** The name of a scene, or an image beside the sheet; may be empty. */
  readonly art: string;
  /** The ids of the modes that use it. */
  readonly modes: readonly string[];
}

/** What a ruleset makes of a game's sheets. */
export interface GameContent {
  readonly stats: readonly Stat[];
  /** The cards of every mode, tokens too, in sheet order. */
  readonly cards: readonly Card[];
  /** Each ability that a card uses, with its generated text. */
  readonly abilities: readonly { readonly id: string; readonly text: string }[];
  /** The first is the default. */
  readonly modes: readonly Mode[];
  readonly tableCards?: readonly TableCard[];
  /** The `art` cells of rows that are not cards, but may have a card's kind of picture. */
  readonly otherArt?: readonly string[];
}

export interface Game extends GameContent {
  readonly title: string;
  /** A sentence or two about the game; may be empty. */
  readonly description: string;
  /** Its `share id` setting, which names it in its players' profiles wherever it is built; may be empty. */
  readonly shareId: string;
  /** The id of its ruleset. */
  readonly ruleset: string;
  /** Set if that is not a bundled one: what compiles these sheets again. */
  readonly own?: RulesetDefinition;
  readonly source: GameSource;
  /** Set by `seated`: the teams, loadouts and decks that every match of its modes has. */
  readonly seating?: Setup;
}

/** A family of games: what the `ruleset` setting names. */
export interface RulesetDefinition {
  readonly id: string;
  /** The sheets that it reads besides `settings` and `cards`. */
  readonly sheets: readonly string[];
  /** The words of the ability vocabulary that it honours, if its cards have abilities. */
  readonly words?: Readonly<Record<'moments' | 'effects' | 'locations' | 'keywords', readonly string[]>>;
  /** Reports every problem to the book. Gives undefined only when the book has an error. */
  compile(book: Book): GameContent | undefined;
  /** Set by `loadRuleset`: where another thread finds it, and the digest of its code. */
  readonly file?: { readonly path: string; readonly digest: string };
}

/** The mode of that id, or the game's first. */
export function modeOf(game: Game, id?: string): Mode {
  const mode = id === undefined ? game.modes[0] : game.modes.find((candidate) => candidate.id === fold(id));
  if (mode !== undefined) return mode;
  const known = game.modes.map((candidate) => candidate.id);
  throw new InputError(capitalise(unknown('mode', id ?? '', known)));
}

/** Whether it is a game for one. Its modes are then levels, the easiest first. */
export const isSolo = ({ modes }: Game): boolean => modes[0].ruleset.seats === 1;

export const matchNoun = (game: Game): string => (isSolo(game) ? 'run' : 'match');
