import type { ReactNode } from 'react';
import type { Game, Mode } from '../../core/game.ts';
import type { Pictures } from '../../core/looks/picture.ts';
import type { Replay } from '../../core/replay.ts';
import type { Seed } from '../../core/rng.ts';
import type { GameEvent, Move, Seat } from '../../core/ruleset.ts';
import type { Frame } from '../../match/match.ts';
import type { PlayerRecord } from '../../profile/profile.ts';
import type { PublishedGame } from '../../server/published.ts';
import type { Cue } from '../sound/cues.ts';

export interface GameProps {
  readonly game: Game;
  readonly pictures: Pictures;
}

/** A game with all that is needed to show it. */
export interface OpenGame {
  /** As in its address. */
  readonly id: string;
  /** What the profile files it under. */
  readonly key: string;
  readonly game: Game;
  readonly pictures: Pictures;
  readonly trophies: PublishedGame['trophies'];
  readonly tutorials: PublishedGame['tutorials'];
  /** The game's first, or that of the match being shown. */
  readonly mode: Mode;
  /** For that mode. */
  readonly kit: BoardKit;
}

export interface RulesProps extends GameProps {
  readonly mode: Mode;
}

/** `showing`: events are still being played out. `waiting`: for another player. `watching`: a replay. */
export type Activity = 'choosing' | 'showing' | 'waiting' | 'watching';

/** Takes over the showing of a live match's frames. The player's next move sets them running again. */
export interface Steering {
  readonly paused: boolean;
  pause(): void;
  resume(): void;
  /** Pauses on the next or the previous frame that has words. */
  step(by: 1 | -1): void;
  /** Runs on from the next event of this type; or jumps to the end, if none is waiting. */
  skipTo(type: string): void;
  /** Runs again from this place in `frames`. */
  rewind(frame: number): void;
}

/** A board draws what it is handed and reports the move chosen. It knows no rules. */
export interface BoardProps<View = unknown, Event = GameEvent> extends GameProps {
  /** Whose side of the table this is. A spectator sits behind that player, and has a view with no hand. */
  readonly seat: Seat;
  /** By seat: `You`, `Hard`. */
  readonly names: readonly string[];
  /** Whether the frames' sentences use those names too, and not `your opponent` or `Player 3`. */
  readonly named?: boolean;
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
  /** Absent in a replay, which has controls of its own. */
  readonly steering?: Steering;
  /** Only in a game for one, where the deal is nobody's secret. */
  readonly deal?: { readonly game: string; readonly seed: Seed };
  /** The mode being played. */
  readonly mode: Mode;
  onMove(move: Move): void;
  /** Jumps to the end of what is being shown. */
  onSkip(): void;
}

export interface SummaryProps<View = unknown, Event = GameEvent>
  extends Pick<BoardProps<View, Event>, 'view' | 'frames'> {
  readonly open: OpenGame;
  readonly replay: Replay;
  readonly conceded: boolean;
  /** Why it ended, where the frames do not say: another player gave up. */
  readonly verdict?: string;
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
  pause(event: Event, next?: Event, shown?: readonly Frame<View, Event>[]): number;
  /** For a long match: the type of event that a replay can jump between, and what such a part is called. */
  readonly chapter?: { readonly type: string; readonly noun: string };
  /** Whether an event is so usual that a replay need not give time to read it. */
  isRoutine?(event: Event): boolean;
  /** The sound of an event, if it has one. The result has its own. */
  cue?(event: Event, viewer: Seat): Cue | undefined;
  /** Whether the result may name the event as the last play. Without this, any will do. */
  isDecisive?(event: Event): boolean;
  /** By seat: the number to show in the result. */
  scores?(view: View): readonly number[];
  /** The result's account of the match, in place of the scores and the last play. */
  Summary?(props: SummaryProps<View, Event>): ReactNode;
  /** The screen that Play leads to, in place of those for the mode and the opponent. */
  Start?(props: { readonly open: OpenGame; readonly query: URLSearchParams }): ReactNode;
  /** What the menu calls that screen, if it does more than start a match. */
  readonly startName?: string;
  /** Does what Play again asks: deals and saves a match like that one, or goes to the screen that can. */
  again?(open: OpenGame, last: Replay): Promise<void>;
  /** The Gallery's totals and charts, in place of those by day and opponent. There has been at least one match. */
  Record?(props: { readonly open: OpenGame; readonly player: PlayerRecord }): ReactNode;
}
