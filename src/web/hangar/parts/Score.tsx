import './score.css';
import type { ReactNode } from 'react';
import type { FlagshipPrice } from '../../../rulesets/armada/fleet/flagship.ts';
import type { Price } from '../../../rulesets/armada/score/price.ts';

const HUES = [8, 205, 140, 280, 175, 320, 80, 240, 30, 110];

const tintOf = (part: number): { background: string } => ({ background: `hsl(${HUES[part % HUES.length]} 80% 68%)` });

const points = (amount: number): string => amount.toLocaleString('en-US', { maximumFractionDigits: 2 });

/** Each part of the score has the colour of its line in `Score`. What a low cost adds is striped. */
export function BudgetMeter({ price }: { readonly price: FlagshipPrice }): ReactNode {
  const { parts, score, finalScore, adjustment, budget } = price;
  const gross = parts.reduce((sum, part) => sum + Math.max(0, part.points), 0);
  const scale = (100 * Math.min(score, finalScore)) / Math.max(1, gross) / budget;
  return (
    <span className="bay-meter" aria-hidden="true">
      {[...parts.entries()].map(([at, part]) => (
        <span key={at} style={{ ...tintOf(at), width: `${Math.max(0, part.points) * scale}%` }} />
      ))}
      {adjustment > 0 && <span className="bay-surcharge" style={{ width: `${(100 * adjustment) / budget}%` }} />}
    </span>
  );
}

/** How a score comes about, part by part. */
export function Score({ price }: { readonly price: Price }): ReactNode {
  const { parts, score, idealCost, cost, adjustment, finalScore } = price;
  const gap = `${Math.abs(cost - idealCost)} ${cost > idealCost ? 'above' : 'below'} the ideal of ${idealCost}`;
  return (
    <figure className="bay-score">
      <figcaption>How it is scored</figcaption>
      <dl>
        {[...parts.entries()].map(([at, part]) => (
          <div key={at}>
            <dt>
              <i style={tintOf(at)} /> {part.label}
            </dt>
            <dd>
              {part.working !== points(part.points) && <small>{part.working} =</small>} {points(part.points)}
            </dd>
          </div>
        ))}
        <div className="bay-sum">
          <dt>Sum, rounded</dt>
          <dd>{score}</dd>
        </div>
        <div>
          <dt>
            Cost {cost} <small>({cost === idealCost ? 'the ideal' : gap})</small>
          </dt>
          <dd>{adjustment < 0 ? `−${-adjustment}` : `+${adjustment}`}</dd>
        </div>
        <div className="bay-sum">
          <dt>Final score</dt>
          <dd>{finalScore}</dd>
        </div>
      </dl>
    </figure>
  );
}
