import type { ReactNode } from 'react';
import type { Game, Mode } from '../../core/game.ts';
import type { Pictures } from '../../core/picture.ts';
import type { GameEvent, Move, Seat } from '../../core/ruleset.ts';
import type { Frame } from '../../match/match.ts';
import type { Cue } from '../sound/cues.ts';

export interface GameProps {
  readonly game: Game;
  readonly pictures: Pictures;
}

export interface RulesProps extends GameProps {
  readonly mode: Mode;
}

/** `showing`: events are still being played out. `waiting`: for another player. `watching`: a replay. */
export type Activity = 'choosing' | 'showing' | 'waiting' | 'watching';

/** A board draws what it is handed and reports the move chosen. It knows no rules. */
export interface BoardProps<View = unknown, Event = GameEvent> extends GameProps {
  /** Whose side of the table this is. */
  readonly seat: Seat;
  /** By seat: `You`, `Hard`. */
  readonly names: readonly string[];
  /** Every frame shown so far. The last is the one to animate. */
  readonly frames: readonly Frame<View, Event>[];
  readonly view: View;
  readonly activity: Activity;
  /** Empty unless `activity` is `choosing`. */
  readonly moves: readonly Move[];
  /** The buttons that every match has, for the board to place. */
  readonly controls: ReactNode;
  /** A tutorial's words, in place of the board's own line about what to do now. A card picked up is `aria-pressed`. */
  readonly guide?: ReactNode;
  onMove(move: Move): void;
  /** Jumps to the end of what is being shown. */
  onSkip(): void;
}

/** All that the app needs in order to show the games of one ruleset. */
export interface BoardKit<View = unknown, Event = GameEvent> {
  /** Multiply the length of each CSS animation by `var(--pace)`. */
  Board(props: BoardProps<View, Event>): ReactNode;
  /** Fills the window behind the board and the result. */
  Backdrop(props: GameProps & { readonly view: View }): ReactNode;
  /** How to play one mode, with its own numbers. The menu and the table both show it. */
  Rules(props: RulesProps): ReactNode;
  /** How long an event stays before the next, in milliseconds at the normal pace. `next` may not be known yet. */
  pause(event: Event, next?: Event): number;
  /** The sound of an event, if it has one. The result has its own. */
  cue?(event: Event, viewer: Seat): Cue | undefined;
  /** By seat: the number to show in the result. */
  scores(view: View): readonly number[];
}
