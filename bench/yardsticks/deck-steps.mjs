// Plays each power of Armada's deck generator against the one below, with hard bots, and prints the scores as JSON.
// Arguments: how many decks of each power, and how many matches for each pair. It uses the built library.
import { checkSource, generateDeck, loadGame } from '../../dist/index.js';
import { makeRng } from '../../dist/ruleset.js';

const [decks, matches] = process.argv.slice(2).map(Number);
const POWERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const bundled = await loadGame('armada');

/** The rules of the game with a deck of each power added. One seed gives them one faction, so only the power differs. */
function withDecks(seed) {
  const added = POWERS.flatMap((power) => generateDeck(bundled, { power, seed }).sheets);
  const sheets = bundled.source.sheets.map((sheet) => {
    const rows = added.flatMap((some) => (some.sheet === sheet.name ? some.rows : []));
    return { ...sheet, rows: [...sheet.rows, ...rows] };
  });
  return checkSource({ sheets }).game.modes[0].ruleset;
}

/** The score of a ready-made deck against the one before it, over both seats. */
function scoreOf(plain, deck, seed) {
  let score = 0;
  for (const seat of [0, 1]) {
    const setup = { presets: seat === 0 ? [deck, deck - 1] : [deck - 1, deck] };
    const ruleset = plain.tailor(setup);
    const state = ruleset.start(setup, makeRng(seed));
    const sights = [0, 1].map((mover) => ruleset.sight(state, mover));
    for (let match = 0; match < matches / 2; match++) {
      const rng = makeRng(`${seed} ${deck} ${match}`);
      ruleset.start(setup, rng, undefined, state);
      while (ruleset.waiting(state) !== 0) {
        const mover = ruleset.waiting(state) >> 1;
        ruleset.apply(state, mover, ruleset.policies.hard(sights[mover], ruleset.moves(state, mover), rng));
      }
      const { drawn, winners } = ruleset.outcome(state);
      score += drawn ? 0.5 : (winners >> seat) & 1;
    }
  }
  return score / matches;
}

const steps = POWERS.slice(1).map((power) => ({ power, score: 0 }));
for (let seed = 0; seed < decks; seed++) {
  const ruleset = withDecks(seed);
  const first = ruleset.presets.length - POWERS.length;
  for (const step of steps) step.score += scoreOf(ruleset, first + step.power - 1, `${seed}`) / decks;
}
console.log(JSON.stringify(steps));
