// Card Fantasy Classic as a game of boardgame.io's.
import { CARDS, value } from './classic.mjs';

export const game = {
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: ({ random }) => ({
    environment: random.Die(5) - 1,
    decks: [0, 1].map(() => random.Shuffle([...CARDS.keys()]).slice(0, 6)),
    lead: 0,
    round: 0,
    sealed: 0,
  }),
  moves: {
    play({ G, playerID }, slot, stat) {
      const deck = G.decks[playerID];
      const [card] = deck.splice(slot, 1);
      deck.push(card);
      const played = value(G.environment, card, stat);
      if (playerID === '0') G.sealed = played;
      else {
        G.lead += Math.sign(G.sealed - played);
        G.round++;
      }
    },
  },
  endIf: ({ G }) => (G.round === 13 ? { lead: G.lead } : undefined),
};
