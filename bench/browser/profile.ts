import { chooseMove } from '../../src/bots/bots.ts';
import { dealForPerson } from '../../src/match/deal.ts';
import { Match } from '../../src/match/match.ts';
import { PERSON } from '../../src/match/retrace.ts';
import { MOST_MATCHES_KEPT } from '../../src/profile/history.ts';
import { advanceMatch, type KeyedGame, startMatch } from '../../src/profile/latest.ts';
import { NEW_PROFILE, type Profile } from '../../src/profile/profile.ts';
import { SHARED } from '../../src/profile/trophies/trophy.ts';
import { type PublishedGame, publishedPath } from '../../src/server/published.ts';
import { compileGame } from '../../src/sheets/compile.ts';
import { bundledGames } from '../../src/sheets/load.ts';

const HOUR = 3_600_000;
/** Of each game. The rest of its history repeats these. */
const MATCHES_PLAYED = 4;
const TROPHIES_OWNED = [1, 2, 3, 4, 5, 6, 7, 8];

async function servedGame(url: string, id: string): Promise<KeyedGame> {
  const { key, source } = (await (await fetch(url + publishedPath(id))).json()) as PublishedGame;
  return { key, game: compileGame(source) };
}

function withMatch(profile: Profile, served: KeyedGame, played: number): Profile {
  const { id, ruleset } = served.game.modes[played % served.game.modes.length];
  const deal = dealForPerson(ruleset, 0, undefined, `${played}`);
  const match = new Match(served.game, { ...deal, mode: id, players: [PERSON, 'hard'].slice(0, ruleset.seats) });
  const now = Date.now() - 7 * HOUR * (MATCHES_PLAYED - played);
  const started = startMatch(profile, served, match.replay(), now);
  for (let [seat] = match.waiting(); seat !== undefined; [seat] = match.waiting()) {
    match.play(seat, chooseMove(ruleset, 'hard', seat, match.view(seat), match.botSeed(seat)));
  }
  return advanceMatch(started, served, { replay: match.replay(), state: 'finished' }, now) ?? started;
}

/** A profile with so many matches of the four games served at `url`. Those past a game's limit are filed under others. */
export async function profileWith(matches: number, url: string): Promise<Profile> {
  let profile = NEW_PROFILE;
  const games = await Promise.all(bundledGames().map(({ id }) => servedGame(url, id)));
  for (const served of games) {
    for (let played = 0; played < MATCHES_PLAYED; played++) profile = withMatch(profile, served, played);
  }
  const history = Array.from({ length: matches }, (_, at) => {
    const past = profile.history[at % profile.history.length];
    const shelf = Math.floor(at / (games.length * MOST_MATCHES_KEPT));
    return { ...past, id: `match${at}`, game: past.game + (shelf || ''), endedAt: Date.now() - at * HOUR };
  });
  const copies = { [SHARED]: Object.fromEntries(TROPHIES_OWNED.map((number) => [number, 2])) };
  return { ...profile, history, trophies: { ...profile.trophies, copies } };
}
