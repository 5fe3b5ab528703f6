/** Bots, deals, replays and the contract. */
import * as bots from '../bots/bots.ts';
import { kind, made, NUMBER, OBJECT, optional, options, requireArguments, TEXT, WHOLE } from '../core/arguments.ts';
import * as contract from '../core/contract/contract.ts';
import { InputError } from '../core/errors.ts';
import type { Move, Ruleset, Seat, Viewer } from '../core/ruleset.ts';
import { seatAmong, viewerAmong } from '../match/arguments.ts';
import * as deals from '../match/deal.ts';
import type { Frame } from '../match/match.ts';
import * as replays from '../match/replay-file.ts';
import { checked, RULESET, TEXTS } from './checked.ts';
import { OWN_RULES, type OwnRules } from './games.ts';

/** A bot's move from its seat's view alone, as on another thread. The same view and seed give the same move. */
export function chooseMove(ruleset: Ruleset, bot: bots.BotName, seat: Seat, view: unknown, seed: string): Move {
  const parameters = { ruleset: RULESET, bot: TEXT, seat: WHOLE, view: OBJECT, seed: TEXT };
  requireArguments('chooseMove', parameters, [ruleset, bot, seat, view, seed]);
  try {
    return bots.chooseMove(ruleset, bots.parseBotName(bot), seat, view, seed);
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new InputError(`chooseMove: view must be match.view(${seat}) of this ruleset, while that seat must move.`, {
      cause,
    });
  }
}

/** The `setup` and `seed` of a `Match` for a person against bots: a deal that they can win, where the ruleset knows how. */
export const dealForPerson: typeof deals.dealForPerson = (...given) => {
  const deck = kind(
    "a list of cards, or a ready-made deck's place",
    (cards) => Array.isArray(cards) || Number.isInteger(cards),
  );
  requireArguments(
    'dealForPerson',
    { ruleset: RULESET, seat: seatAmong(given[0]?.seats), deck: optional(deck), seed: optional(TEXT) },
    given,
  );
  return deals.dealForPerson(...given);
};

/** Checks the text of a saved match, and plays it through. */
export function openReplay(text: string, given: OwnRules = {}): replays.OpenedReplay {
  const json = kind('JSON text, such as JSON.stringify(match.replay())', (value) => typeof value === 'string');
  requireArguments('openReplay', { text: json, options: OWN_RULES }, [text, given]);
  return replays.openReplay(text, given.ruleset);
}

/** All that a viewer saw of a saved match, from the deal on. By default, a spectator. */
export function replayFrames(opened: replays.OpenedReplay, viewer?: Viewer): Frame[] {
  const parameters = {
    opened: made('what openReplay gives', 'replay', 'game', 'match'),
    viewer: optional(viewerAmong(opened?.replay?.players?.length)),
  };
  requireArguments('replayFrames', parameters, [opened, viewer]);
  return replays.replayFrames(opened, viewer);
}

/** Tests a ruleset's promises on seeded matches. Gives the first failure of each check: none, for a sound ruleset. */
export const checkContract = checked(
  'checkContract',
  { ruleset: RULESET, options: options<contract.ContractOptions>({ seeds: TEXTS, mostMoves: NUMBER }) },
  contract.checkContract,
);
