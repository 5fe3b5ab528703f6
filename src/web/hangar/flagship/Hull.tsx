import { type ReactNode, useId } from 'react';
import { capitalise, counted } from '../../../core/words.ts';
import { editFlagship, fillBudget, type Verdict } from '../../../rulesets/armada/fleet/editor.ts';
import { LARGEST_STAT, priceFlagship } from '../../../rulesets/armada/fleet/flagship.ts';
import { Button } from '../../ui/Button.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import type { BenchProps } from './bench.ts';

const BAREST = { attack: 0, defense: 1 };

type Stat = keyof typeof BAREST;

/** The most of a stat that the budget buys when it buys nothing else. */
function reachOf({ berth: { fleet, standing }, price }: BenchProps, stat: Stat): number {
  const scoreAt = (value: number): number =>
    priceFlagship(fleet, { ...BAREST, modules: [], [stat]: value }, standing.level).score;
  let reach = 1;
  while (reach < LARGEST_STAT && scoreAt(reach) < price.budget) reach++;
  return reach;
}

function StatControl({ stat, ...bench }: BenchProps & { readonly stat: Stat }): ReactNode {
  const { berth, price, tryEdit, take } = bench;
  const { fleet, standing, flagship } = berth;
  const value = flagship[stat];
  const hint = useId();
  const at = (wanted: number): Verdict => tryEdit({ set: { [stat]: wanted } });
  const { refusal } = at(value + 1);
  const unbounded = { ...fleet, terms: { ...fleet.terms, budget: Number.POSITIVE_INFINITY } };
  const grown = editFlagship(unbounded, flagship, standing, { set: { [stat]: value + 1 } }).design;
  const step = grown && priceFlagship(fleet, grown, standing.level).finalScore - price.finalScore;
  const lack = refusal === undefined ? '' : `, and you have ${price.budget - price.finalScore}`;

  /** A drag past the budget stops at it, and says why. */
  function slide(wanted: number): void {
    let reached = wanted;
    while (reached !== value && at(reached).design === undefined) reached += Math.sign(value - wanted);
    if (reached !== value) take(at(reached), stat);
    if (reached !== wanted) take(at(reached + Math.sign(wanted - value)));
  }

  return (
    <div className="bay-stat" data-stat={stat}>
      <h2>
        {capitalise(stat)} <strong>{value}</strong>
      </h2>
      <p id={hint} className="bay-hint">
        {step === undefined ? refusal : `One more takes ${counted(step, 'point')}${lack}.`}
      </p>
      <Stepper
        subject={stat}
        refusal={(by) => at(value + by).refusal}
        onStep={(by) => take(at(value + by))}
        onRefuse={(reason) => take({ refusal: reason })}
      >
        <input
          type="range"
          aria-label={capitalise(stat)}
          aria-describedby={hint}
          min={BAREST[stat]}
          max={Math.max(value, reachOf(bench, stat))}
          value={value}
          onChange={({ target }) => slide(target.valueAsNumber)}
        />
      </Stepper>
    </div>
  );
}

export function Hull(bench: BenchProps): ReactNode {
  const { berth, price, take } = bench;
  const { fleet, standing, flagship } = berth;
  const filled = fillBudget(fleet, flagship, standing);
  const hint = useId();
  return (
    <>
      <StatControl {...bench} stat="attack" />
      <StatControl {...bench} stat="defense" />
      <div className="bay-line">
        <p id={hint} className="bay-hint">
          {filled === flagship
            ? `To raise one, lower something else. Each level adds ${fleet.terms.budgetPerLevel} to your budget.`
            : 'What is left of your budget would buy a stronger hull.'}
        </p>
        <Button blockedBy={filled === flagship ? hint : undefined} onClick={() => take({ design: filled })}>
          Spend the rest
        </Button>
      </div>
      <p>
        <b>Assemble {price.assemble}.</b>{' '}
        {price.assemble === 0
          ? 'It can be played on your first turn.'
          : `It can be played from your turn ${price.assemble + 1}. More attack and defense take longer to build.`}
      </p>
    </>
  );
}
