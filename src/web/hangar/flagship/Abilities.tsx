import { type ReactNode, useId, useRef, useState } from 'react';
import { counted, series } from '../../../core/words.ts';
import { editMakingRoom, type Verdict } from '../../../rulesets/armada/fleet/editor.ts';
import { fitted, moduleBar, priceShip } from '../../../rulesets/armada/fleet/flagship.ts';
import { MOST_MODULES, type Module, type ModuleRank, rankOf } from '../../../rulesets/armada/fleet/modules.ts';
import type { Fitting } from '../../../rulesets/armada/fleet/types.ts';
import { glossaryOf } from '../../boards/armada/traits.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Berth } from '../berth.ts';
import { Stepper } from '../parts/Stepper.tsx';
import type { BenchProps } from './bench.ts';

/** A keyword says nothing by itself, so its meaning is given, with its number if it has one. */
function explainRank({ text, keyword, rank }: ModuleRank): string {
  const [term] = keyword === undefined ? [] : glossaryOf({ text });
  return term?.summary.replace('that much', String(rank)) ?? text;
}

/** What it adds to the score of the hull as it stands. */
function pointsOf({ fleet, flagship: { attack, defense } }: Berth, rank: ModuleRank): string {
  const hull = { kind: 'flagship', attack, defense, keywords: [], abilities: [] } as const;
  const scoreWith = (ranks: ModuleRank[]): number => priceShip(fleet, fitted(hull, ranks), undefined, 1).score;
  return counted(scoreWith([rank]) - scoreWith([]), 'point');
}

interface OfferProps extends BenchProps {
  readonly module: Module;
}

function Offer({ berth, module, take }: OfferProps): ReactNode {
  const { fleet, standing, flagship } = berth;
  const note = useId();
  const bar = moduleBar(module, standing);
  const verdict: Verdict = bar ? { refusal: bar } : editMakingRoom(fleet, flagship, standing, { add: module.id });
  const { design, refusal } = verdict;
  const losses = (['attack', 'defense'] as const).flatMap((stat) =>
    design && design[stat] < flagship[stat] ? `${flagship[stat] - design[stat]} ${stat}` : [],
  );
  return (
    <li className="bay-item">
      <div>
        <p>
          <b>{module.name}</b> <small>{pointsOf(berth, module.ranks[0])}</small>{' '}
          {module.flagship === 'only' && <mark>Flagships only</mark>}
        </p>
        <p>{explainRank(module.ranks[0])}</p>
        <p id={note} className={refusal ? 'bay-fault' : 'bay-advice'}>
          {refusal ?? (losses.length > 0 && `To make room, you give up ${series(losses)}.`)}
        </p>
      </div>
      <Button
        icon={bar ? 'lock' : 'plus'}
        aria-label={`Add ${module.name}`}
        aria-describedby={note}
        blockedBy={refusal && note}
        onClick={() => take(verdict)}
      >
        Add
      </Button>
    </li>
  );
}

function Fitted({ fitting, at, ...bench }: BenchProps & { readonly fitting: Fitting; readonly at: number }): ReactNode {
  const { berth, tryEdit, take } = bench;
  const module = berth.fleet.modules.get(fitting.id) as Module;
  const rank = rankOf(module, fitting.rank) as ModuleRank;
  const stepped = (by: number): Verdict => tryEdit({ at, rank: fitting.rank + by });
  return (
    <li className="bay-item">
      <div>
        <p>
          <b>{module.name}</b> <small>{pointsOf(berth, rank)}</small>
        </p>
        <p>{explainRank(rank)}</p>
      </div>
      {module.ranks.length > 1 && (
        <Stepper
          subject={module.name}
          refusal={(by) => stepped(by).refusal}
          onStep={(by) => take(stepped(by))}
          onRefuse={(refusal) => take({ refusal })}
        >
          <strong>{fitting.rank}</strong>
        </Stepper>
      )}
      <Button
        icon="bin"
        aria-label={`Remove ${module.name}`}
        title="Remove"
        onClick={() => take(tryEdit({ remove: at }))}
      />
    </li>
  );
}

export function Abilities(bench: BenchProps): ReactNode {
  const { fleet, standing, flagship } = bench.berth;
  const [choosing, setChoosing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const count = useId();
  const order = (module: Module): number =>
    module.flagship === 'no'
      ? 3
      : moduleBar(module, standing)
        ? 2
        : Number(flagship.modules.some(({ id }) => id === module.id));
  function add(verdict: Verdict): void {
    setChoosing(false);
    bench.take(verdict);
  }
  function alter(verdict: Verdict): void {
    // The button that removes an ability goes with it.
    if (verdict.design && verdict.design.modules.length < flagship.modules.length) heading.current?.focus();
    bench.take(verdict);
  }
  if (fleet.modules.size === 0) return null;
  return (
    <>
      <div className="bay-line bay-ruled">
        <h2 ref={heading} id={count} tabIndex={-1}>
          Abilities{' '}
          <small>
            {flagship.modules.length} of {MOST_MODULES}
          </small>
        </h2>
        <Button
          icon="plus"
          blockedBy={flagship.modules.length < MOST_MODULES ? undefined : count}
          onClick={() => setChoosing(true)}
        >
          Add an ability
        </Button>
      </div>
      {flagship.modules.length > 0 && (
        <ul className="bay-items" aria-label="Abilities">
          {[...flagship.modules.entries()].map(([at, fitting]) => (
            <Fitted key={at} {...bench} fitting={fitting} at={at} take={alter} />
          ))}
        </ul>
      )}
      {choosing && (
        <Dialog title="Add an ability" onClose={() => setChoosing(false)}>
          <p className="bay-hint">
            You have {counted(bench.price.budget - bench.price.finalScore, 'point')} left. Most abilities can be
            strengthened once added.
          </p>
          <ul className="bay-items">
            {[...fleet.modules.values()]
              .sort((a, b) => order(a) - order(b))
              .map((module) => (
                <Offer key={module.id} {...bench} module={module} take={add} />
              ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
