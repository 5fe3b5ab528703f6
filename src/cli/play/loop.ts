import { type BotName, parseBotName } from '../../bots/bots.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { Fate } from '../../core/replay.ts';
import type { Seed } from '../../core/rng.ts';
import type { Move, Seat } from '../../core/ruleset.ts';
import { withTeams } from '../../core/setup.ts';
import { series } from '../../core/words.ts';
import { dealForPerson } from '../../match/deal.ts';
import { Match } from '../../match/match.ts';
import type { Board, FollowUp } from './board.ts';
import { boardFor } from './boards.ts';
import { choose, numbered } from './choice.ts';
import { deckQuestion, poolTable, presetQuestion, readDeck } from './deck.ts';
import { ask, type Leaving, offer, type Reply, type Terminal } from './terminal.ts';

const PERSON: Seat = 0;

export interface Table {
  readonly bot: string;
  readonly seed: Seed;
  readonly mode?: string;
  readonly deck?: readonly string[];
  readonly teams?: readonly number[];
}

function sayRivals(bots: readonly BotName[], teams: readonly number[] = []): string {
  if (teams.length <= 2) return bots.length > 0 ? `: you against the ${bots[0]} bot` : '';
  const names = (allied: boolean): string[] =>
    teams.flatMap((team, seat) =>
      (team === teams[PERSON]) === allied ? (seat === PERSON ? 'you' : `Player ${seat + 1}`) : [],
    );
  return `: ${series(names(true))} against ${series(names(false))}, played by the ${bots[0]} bot`;
}

export function welcome(game: Game, { mode, teams }: Table, bots: readonly BotName[]): string {
  return `${game.title}, ${modeOf(game, mode).name}${sayRivals(bots, teams)}. Type help or quit at any time.`;
}

/**
 * Deals the person a fair match, or gives undefined if they leave first. Only someone at a keyboard is asked for a
 * deck, so that piped input is moves alone.
 */
export async function sitDown(game: Game, table: Table, terminal: Terminal): Promise<Match | undefined> {
  const { id: mode, ruleset } = modeOf(withTeams(game, table.teams), table.mode);
  const bots = Array<BotName>(ruleset.seats - 1).fill(parseBotName(table.bot));
  const { presets = [], deckSize } = ruleset;
  const listed = presets.length > 0 ? presetQuestion(game, presets) : undefined;
  let deck = table.deck && (listed ? listed.read(table.deck.join(', ')) : readDeck(game, ruleset, table.deck));
  terminal.say(welcome(game, table, bots));
  if (table.deck === undefined && terminal.interactive && (listed || deckSize > 0)) {
    if (!listed) terminal.say(['', ...poolTable(game, ruleset)]);
    const reply = await offer<typeof deck>(terminal, listed ?? deckQuestion(game, ruleset));
    if ('leaving' in reply) return undefined;
    deck = reply.answer;
  }
  const { setup, seed } = dealForPerson(ruleset, PERSON, deck, table.seed);
  const { teams } = table;
  return new Match(game, { setup: teams ? { ...setup, teams } : setup, seed, mode, players: ['person', ...bots] });
}

/** The answer is undefined if the person thinks again. */
async function askMove(
  terminal: Terminal,
  board: Board,
  view: unknown,
  moves: readonly Move[],
): Promise<Reply<Move | undefined>> {
  terminal.say(['', ...board.show(view, moves)]);
  const aside = (typed: string): string[] | undefined => board.aside?.(typed, view);
  const read = (typed: string): Move | FollowUp => board.read(typed, view, moves);
  const reply = await ask(terminal, { prompt: 'Your move', help: board.help, read, aside });
  if ('leaving' in reply) return reply;
  if (typeof reply.answer === 'number') return { answer: reply.answer };
  const next = reply.answer;
  terminal.say(next.shown);
  return ask(terminal, { ...next, aside, read: (typed) => (typed === 'back' ? undefined : next.read(typed)) });
}

/** What a person who is out of a match that goes on does next: they watch, leave, or play that seat. */
async function askFate(terminal: Terminal, successors: readonly Seat[]): Promise<Fate> {
  const fates = ['watch', 'leave', ...successors] as const;
  const names = [
    ['Watch the rest'],
    ['Leave, and learn only who wins'],
    ...successors.map((seat) => [`Take over Player ${seat + 1}`]),
  ];
  const help = ['You are out, but the match goes on.', ...numbered(names.flat())];
  const reply = await offer(terminal, {
    prompt: 'What now',
    help,
    read: (typed) => fates[choose('choice', typed, names)],
  });
  return 'leaving' in reply ? 'leave' : reply.answer;
}

/** Plays until the match ends or the person leaves. `moved` is awaited after each move. */
export async function playOut(
  match: Match,
  terminal: Terminal,
  moved: () => Promise<void>,
): Promise<Leaving | 'finished'> {
  const { ruleset } = match;
  const board = boardFor(match.game, ruleset);
  const told = ['', ...board.help, ''];
  const follow = (seat: Seat): (() => void) =>
    match.watch(seat, ({ event, text }) => told.push(...(board.tell?.(event, text) ?? (text === '' ? [] : [text]))));
  let unfollow = follow(PERSON);
  let person: Fate = PERSON;
  for (;;) {
    const [seat] = match.waiting();
    const lines = told.splice(0);
    terminal.say(person !== 'leave' ? lines : seat === undefined ? lines.slice(-1) : []);
    if (seat === undefined) return 'finished';
    const successors: readonly Seat[] | undefined =
      typeof person === 'number' ? ruleset.successors?.(match.view(person)) : undefined;
    if (successors !== undefined) {
      person = await askFate(terminal, successors);
      if (typeof person === 'number') {
        unfollow();
        unfollow = follow(person);
      }
    }
    const view = match.view(seat);
    if (seat === person) {
      const reply = await askMove(terminal, board, view, match.moves(seat));
      if ('leaving' in reply) return reply.leaving;
      if (reply.answer === undefined) continue;
      match.play(seat, reply.answer);
    } else {
      match.play(seat, match.botMove(seat));
    }
    await moved();
  }
}
