// Prints the milliseconds that the slowest fair deal takes in the built library, over every deck of Classic.
import { dealForPerson, loadGame, modeOf } from '../../dist/index.js';
import { everyDeck } from '../../test/every-deck.mjs';

const { ruleset } = modeOf(await loadGame('fantasy'), 'classic');
const times = everyDeck(ruleset.pool, ruleset.deckSize).map((deck) => {
  const started = performance.now();
  dealForPerson(ruleset, 0, deck);
  return performance.now() - started;
});
console.log(Math.max(...times));
