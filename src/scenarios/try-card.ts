import type { Game } from '../core/game.ts';
import { COLORS } from '../core/looks/look.ts';
import type { Seed } from '../core/rng.ts';
import type { CardIndex } from '../core/ruleset.ts';
import { withAmount, withPile } from './capture.ts';
import { Sandbox } from './sandbox.ts';
import { stageOf } from './stages.ts';

/** The amounts that cards are paid with from a hand. */
const FUNDS: readonly string[] = ['mana', ...COLORS];
/** Where a player keeps a card that is theirs to use, in order of choice. */
const HOLDERS = ['hand', 'flagship', 'relics', 'board'];
/** Its number for the turns that a card must wait in a hand. */
const WAIT = 'assemble';

function readyToPlay(sandbox: Sandbox, pile: string, card: CardIndex): Sandbox {
  const { cost = 0 } = sandbox.start.game.cards[card].stats;
  const { amounts, piles } = sandbox.standing.sides[0];
  const short = sandbox.amountsOf(0).filter((name) => FUNDS.includes(name) && amounts[name] < cost);
  const funded = short.reduce((position, name) => withAmount(position, 0, name, cost), sandbox.position);
  if (!piles[pile].at(-1)?.numbers[WAIT]) return sandbox.with(funded);
  const cards = funded.sides[0].piles[pile];
  return sandbox.with(withPile(funded, 0, pile, cards.with(-1, { card, numbers: { [WAIT]: 0 }, marks: {} })));
}

/** A new deal, in the first mode that takes the card, in which the first player holds it and can pay for it. */
export function sandboxFor(game: Game, card: CardIndex, seed: Seed): Sandbox | undefined {
  for (const { id, ruleset } of game.modes) {
    if (stageOf(ruleset) === undefined) continue;
    const dealt = Sandbox.read(game, [`mode: ${id}`, `seed: ${seed}`, 'deal']);
    const pile = HOLDERS.find((name) => dealt.stage.piles.includes(name) && dealt.suits(0, name, card));
    if (pile !== undefined) return readyToPlay(dealt.adding(0, pile, card), pile, card);
  }
  return undefined;
}
