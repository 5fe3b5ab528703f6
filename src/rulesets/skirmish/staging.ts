/** Skirmish as scenarios see it. */
import { refreshPassives } from '../../abilities/passives.ts';
import { Scope } from '../../abilities/scope.ts';
import {
  marksOf,
  numbersOf,
  PILES,
  readPiles,
  requireLiving,
  stagePiles,
  thingOf,
  triggeredAbility,
} from '../../abilities/table-staging.ts';
import { defenseLeft } from '../../abilities/unit.ts';
import { InputError } from '../../core/errors.ts';
import type { Move, Seat } from '../../core/ruleset.ts';
import { END, type NamedMove, type Stage, type StagedPosition } from '../../core/staging.ts';
import type { Skirmish } from './skirmish.ts';
import { ACTING, type SkirmishState } from './state.ts';
import { manaOnTurn } from './terms.ts';
import { actionOf, type SkirmishEvent } from './view.ts';

/** The position is in the middle of a turn, just after its draw. */
function setUp({ catalogue, terms }: Skirmish, state: SkirmishState, position: StagedPosition): void {
  const { table } = state;
  const scope = new Scope(catalogue, table);
  table.turn = position.turn ?? 1 + (position.active ?? 0);
  table.active = (table.turn - 1) & 1;
  if (table.active !== (position.active ?? table.active))
    throw new InputError(`turn ${table.turn} is player ${table.active + 1}'s. Leave out "turn" or "whose turn".`);
  for (const [seat, { amounts, piles }] of position.sides.entries()) {
    const { health = terms.startingHealth, mana } = amounts;
    if (mana !== undefined && terms.maxMana === 0)
      throw new InputError('this game has no mana. Add the line "setting: max mana = 10".');
    const { player } = table.sides[seat];
    player.defense = Math.max(health, terms.startingHealth);
    player.damage = player.defense - health;
    player.resource = mana ?? (seat === table.active ? manaOnTurn(terms, table.turn) : 0);
    stagePiles(scope, seat, piles);
  }
  refreshPassives(scope);
  requireLiving(scope);
  state.phase = ACTING;
  state.playsLeft = terms.playsPerTurn;
}

function nameMove(ruleset: Skirmish, state: SkirmishState, seat: Seat, move: Move): NamedMove {
  const { table } = state;
  const { board, hand } = table.sides[seat];
  const enemy = table.sides[1 - seat];
  const action = actionOf(move);
  const verb = action.kind;
  switch (action.kind) {
    case 'play':
      return { move, verb, things: [thingOf(table, hand[action.hand])] };
    case 'attack': {
      const target = action.target === null ? enemy.player : enemy.board[action.target];
      return { move, verb, things: [thingOf(table, target), thingOf(table, board[action.attacker])] };
    }
    case 'activate': {
      const unit = board[action.unit];
      return {
        move,
        verb,
        things: [thingOf(table, unit), ruleset.catalogue.cards[unit.card].bindings[action.ability].ability.id],
      };
    }
    case 'choose': {
      if (table.choice?.options.length === 0) return { move, verb: 'continue', things: [] };
      if (table.choice !== undefined)
        return { move, verb, things: [thingOf(table, table.choice.options[action.option])] };
      return { move, verb, things: [{ seat, card: ruleset.dealer.offer(state.drafts[seat])[action.option], nth: 1 }] };
    }
    case 'end':
      return { move, verb: END, things: [] };
  }
}

export function stageSkirmish(ruleset: Skirmish): Stage<SkirmishState, SkirmishEvent> {
  const { catalogue } = ruleset;
  return {
    amounts: ['health', 'mana'],
    piles: PILES,
    numbers: numbersOf(catalogue.dialect),
    marks: marksOf(catalogue.dialect),
    verbs: {
      play: 'play CARD',
      attack: 'attack TARGET with CARD',
      activate: 'activate CARD',
      choose: 'choose TARGET',
      continue: 'continue',
    },
    arrange(position, rng, watch) {
      const state = ruleset.emptyState(rng);
      setUp(ruleset, state, position);
      ruleset.resume(state, watch(state));
      return state;
    },
    deal(rng, watch) {
      const state = ruleset.emptyState(rng);
      return ruleset.start({}, rng, watch(state), state);
    },
    read({ table }) {
      const sides = table.sides.map(({ player }, seat) => ({
        amounts: { health: defenseLeft(player), mana: player.resource },
        piles: readPiles(catalogue, table, seat),
      }));
      return { sides, turn: table.turn, active: table.active };
    },
    moves: (state, seat) => ruleset.moves(state).map((move) => nameMove(ruleset, state, seat, move)),
    endsTurn: (event) => event.type === 'passed',
    abilityOf: triggeredAbility,
  };
}
