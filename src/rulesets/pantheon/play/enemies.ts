import { recordOf } from '../../../abilities/perspective/view.ts';
import { placeAside, placeOnBoard } from '../../../abilities/play/movement.ts';
import { refreshPassives } from '../../../abilities/play/passives.ts';
import { Scope } from '../../../abilities/play/scope.ts';
import { blankTable, type Side } from '../../../abilities/play/table.ts';
import { GONE, saturate } from '../../../abilities/play/unit.ts';
import { makeRng } from '../../../core/rng.ts';
import type { Content, Level } from '../content.ts';
import type { Forces } from '../view.ts';

/** A side's board and relics as plain records. */
export const forcesOf = ({ board, aside }: Side): Forces => ({
  board: board.map(recordOf),
  aside: aside.map(recordOf),
});

/** The enemies of one level, each made when it is first met. */
export class Enemies {
  readonly #made = new Map<number, Forces>();

  constructor(
    private readonly content: Content,
    private readonly level: Level,
  ) {}

  /** An encounter as it stands at a depth, with its own passives at work. */
  at(encounter: number, depth: number): Forces {
    const key = encounter * this.content.terms.fights + depth;
    const forces = this.#made.get(key) ?? this.#make(encounter, depth);
    this.#made.set(key, forces);
    return forces;
  }

  #make(encounter: number, depth: number): Forces {
    const { content, level } = this;
    const { board, relics, growth, from } = content.encounters[encounter];
    const scale = (stat: number): number =>
      saturate(Math.round((stat * (100 + growth * Math.max(0, depth - from)) * (100 + level.enemyStats)) / 10_000));
    const scope = new Scope(content.catalogue, blankTable([0, 1], 1, makeRng('')));
    for (const { card, attack, defense } of board) {
      const unit = scope.make(card, 1, GONE);
      unit.attack = scale(attack);
      unit.defense = Math.max(1, scale(defense));
      placeOnBoard(scope, unit, 1);
    }
    for (const card of [...relics, ...level.relics]) placeAside(scope, scope.make(card, 1, GONE), 1);
    refreshPassives(scope);
    return forcesOf(scope.table.sides[1]);
  }
}
