// Plays each power of Armada's deck generator against the one below, with hard bots, and prints the scores as JSON.
// Arguments: how many pairs of decks for each step, and how many matches for each pair. It uses the built library.
import { checkSource, generateDeck, loadGame, makeRng } from '../../dist/index.js';

const [pairs, matches] = process.argv.slice(2).map(Number);
const bundled = await loadGame('armada');

/** The score of the last ready-made deck against the one before it, over both seats. */
function scoreOfLast({ modes: [{ ruleset: plain }] }, seed) {
  const last = plain.presets.length - 1;
  let score = 0;
  for (const seat of [0, 1]) {
    const setup = { presets: seat === 0 ? [last, last - 1] : [last - 1, last] };
    const ruleset = plain.tailor(setup);
    for (let match = 0; match < matches / 2; match++) {
      const rng = makeRng(`${seed} ${seat} ${match}`);
      const state = ruleset.start(setup, rng);
      const sights = [0, 1].map((mover) => ruleset.sight(state, mover));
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

const steps = [];
for (let power = 2; power <= 10; power++) {
  let score = 0;
  for (let pair = 0; pair < pairs; pair++) {
    // One seed gives both decks the same faction, so that only the power differs.
    const seed = `pair ${pair} ${power}`;
    const [lower, higher] = [power - 1, power].map((one) => generateDeck(bundled, { power: one, seed }));
    const sheets = lower.source.sheets.map((sheet) => {
      const { header = [], rows = [] } = higher.sheets.find((added) => added.sheet === sheet.name) ?? {};
      return { ...sheet, rows: header.length === 0 ? sheet.rows : [...sheet.rows, ...rows] };
    });
    score += scoreOfLast(checkSource({ sheets }).game, seed) / pairs;
  }
  steps.push({ power, score });
}
console.log(JSON.stringify(steps));
