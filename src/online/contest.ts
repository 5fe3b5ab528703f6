import type { Game } from '../core/game.ts';
import type { Fate, Replay } from '../core/replay.ts';
import type { Seed } from '../core/rng.ts';
import type { Move, Outcome, Seat, Seats, Setup } from '../core/ruleset.ts';
import { capitalise } from '../core/words.ts';
import { Match } from '../match/match.ts';
import { PERSON } from '../match/retrace.ts';
import { Clocks } from './clocks.ts';
import type { Bot, Person, Terms } from './entries.ts';
import type { Bring, MatchState } from './protocol.ts';

export function setupOf({ teams }: Terms, brought: readonly Bring[]): Setup {
  const setup = {
    teams,
    decks: brought.map(({ deck }) => deck ?? null),
    presets: brought.map(({ preset }) => preset ?? null),
    loadouts: brought.map(({ loadout }) => loadout ?? null),
  };
  return Object.fromEntries(Object.entries(setup).filter(([, bySeat]) => bySeat?.some((own) => own !== null)));
}

const setOf = (seats: readonly Seat[]): Seats => seats.reduce((set, seat) => set | (1 << seat), 0);

/** Numbers any name that a sentence could mistake for an earlier one, or for the reader. */
function distinctNames(holders: readonly (Person | Bot)[]): string[] {
  const taken = new Set(['you']);
  return holders.map((holder) => {
    const own = holder.kind === 'bot' ? `${capitalise(holder.bot)} bot` : holder.name;
    let name = own;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${own} ${count}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** One match of a room, with what the rules know nothing of: who plays each seat, their clocks, and who has given up. */
export class Contest {
  readonly match: Match;
  readonly names: readonly string[];
  readonly clocks: Clocks | undefined;
  /** By seat: the moves made for it, by anyone. */
  readonly made: Move[][];
  readonly conceded: Seat[] = [];
  readonly fates: (Fate | null)[];
  /** By seat: the seat that its person plays now. */
  readonly helms: Seat[];
  /** The seats of the people who have not given up. */
  people: readonly Seat[];
  waiting: readonly Seat[] = [];
  outcome: Outcome | undefined;
  movedAt: number;
  readonly #teams: readonly number[];
  readonly #decisions: NonNullable<Replay['fates']>[number][] = [];

  constructor(
    readonly number: number,
    game: Game,
    terms: Terms,
    holders: readonly (Person | Bot)[],
    seed: Seed,
    at: number,
  ) {
    const players = holders.map((holder) => (holder.kind === 'bot' ? holder.bot : PERSON));
    const brought = holders.map(({ bring }) => bring);
    this.match = new Match(game, { mode: terms.mode, setup: setupOf(terms, brought), seed, players });
    this.names = distinctNames(holders);
    this.clocks = terms.turnSeconds === undefined ? undefined : new Clocks(terms.turnSeconds * 1000, holders.length);
    this.made = holders.map(() => []);
    this.fates = holders.map(() => null);
    this.helms = [...holders.keys()];
    this.people = this.helms.filter((seat) => players[seat] === PERSON);
    this.#teams = terms.teams ?? [...holders.keys()];
    this.movedAt = at;
    this.#goOn();
  }

  /** The own seat of the person who plays this one; undefined if a bot does. */
  pilotOf(seat: Seat): Seat | undefined {
    return this.people.find((own) => this.helms[own] === seat);
  }

  /** Undefined while a person is in the match. Once they are out of it, the allies whom they could take over. */
  successorsOf(own: Seat, view?: unknown): readonly Seat[] | undefined {
    if (this.outcome !== undefined || !this.people.includes(own)) return undefined;
    return this.#alliesLeft(this.helms[own], view)?.filter((ally) => this.pilotOf(ally) === undefined);
  }

  move(seat: Seat, move: Move, at: number, late: boolean): void {
    this.match.play(seat, move);
    this.made[seat].push(move);
    this.movedAt = at;
    this.clocks?.moved(seat, at, late);
    this.#goOn();
  }

  decide(own: Seat, fate: Fate, at: number): void {
    this.fates[own] = fate;
    this.#decisions.push({ after: this.match.movesPlayed, fate, seat: own });
    if (typeof fate !== 'number') return;
    this.helms[own] = fate;
    this.clocks?.refill(fate, at);
  }

  /** A team gives up with the last person who plays for it. The match ends if that leaves one team, or no person. */
  concede(own: Seat): void {
    const teams = this.#teams;
    this.conceded.push(own);
    this.people = this.people.filter((seat) => seat !== own);
    const living = [...teams.keys()].filter((seat) => this.#alliesLeft(seat) === undefined);
    const isManned = (team: number): boolean =>
      living.some((seat) => teams[seat] === team && this.pilotOf(seat) !== undefined);
    const standing = new Set(living.map((seat) => teams[seat]));
    for (const seat of this.conceded) if (!isManned(teams[seat])) standing.delete(teams[seat]);
    if (standing.size > 1 && this.people.length > 0) return;
    const winners = setOf([...teams.keys()].filter((seat) => standing.has(teams[seat])));
    this.#end({ winners, drawn: false });
  }

  replay(): Replay {
    return { ...this.match.replay(), names: this.names, fates: this.#decisions };
  }

  state(): MatchState {
    const { number, names, conceded, fates, outcome } = this;
    return { number, names, conceded: [...conceded], fates: [...fates], outcome };
  }

  #alliesLeft(seat: Seat, view?: unknown): readonly Seat[] | undefined {
    return this.match.ruleset.successors?.(view ?? this.match.view(seat));
  }

  #goOn(): void {
    const { outcome, turns } = this.match;
    this.waiting = this.match.waiting();
    if (outcome !== undefined) this.#end(outcome);
    else this.clocks?.run(this.waiting, turns, this.movedAt);
  }

  #end(outcome: Outcome): void {
    this.outcome = { ...outcome, winners: outcome.winners & ~setOf(this.conceded) };
    this.waiting = [];
  }
}
