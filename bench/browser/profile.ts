import { chooseMove } from '../../src/bots/bots.ts';
import { dealForPerson } from '../../src/match/deal.ts';
import { Match } from '../../src/match/match.ts';
import { PERSON } from '../../src/match/retrace.ts';
import { profileText } from '../../src/profile/format.ts';
import { MOST_MATCHES_KEPT } from '../../src/profile/history.ts';
import { advanceMatch, startMatch } from '../../src/profile/latest.ts';
import { NEW_PROFILE } from '../../src/profile/profile.ts';
import { bundledGames, loadGame } from '../../src/sheets/load.ts';

const HOUR = 3_600_000;

/** A profile's text, with as many matches of each bundled game as its history keeps. */
export async function fullProfile(): Promise<string> {
  let profile = NEW_PROFILE;
  for (const { id: key } of bundledGames()) {
    const game = await loadGame(key);
    for (let played = 0; played < MOST_MATCHES_KEPT; played++) {
      const { id, ruleset } = game.modes[played % game.modes.length];
      const deal = dealForPerson(ruleset, 0, undefined, `${played}`);
      const match = new Match(game, { ...deal, mode: id, players: [PERSON, 'hard'].slice(0, ruleset.seats) });
      const now = Date.now() - 7 * HOUR * (MOST_MATCHES_KEPT - played);
      profile = startMatch(profile, { key, game }, match.replay(), now);
      for (let [seat] = match.waiting(); seat !== undefined; [seat] = match.waiting()) {
        match.play(seat, chooseMove(ruleset, 'hard', seat, match.view(seat), match.botSeed(seat)));
      }
      profile = advanceMatch(profile, { key, game }, { replay: match.replay(), state: 'finished' }, now) ?? profile;
    }
  }
  return profileText(profile);
}
