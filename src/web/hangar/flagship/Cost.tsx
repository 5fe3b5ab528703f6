import type { ReactNode } from 'react';
import { chosenDeck, flagshipAdvice } from '../../../profile/fleet/decks.ts';
import type { Verdict } from '../../../rulesets/armada/fleet/editor.ts';
import { Remarks } from '../cards/Remarks.tsx';
import { useFlagshipFace } from '../faces.ts';
import { Emblem } from '../parts/Art.tsx';
import { Chips } from '../parts/Chips.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import type { BenchProps } from './bench.ts';

/** How much energy the flagship takes, and of which colours. */
export function Cost({ berth, price, tryEdit, take }: BenchProps): ReactNode {
  const { fleet, progress, flagship } = berth;
  const { dearer, cheaper, oneColor, twoColors } = fleet.scorer.terms;
  const pips = useFlagshipFace(berth).look?.price ?? [];
  const [first = '', second = ''] = flagship.colors;
  const stepped = (by: number): Verdict => tryEdit({ set: { cost: flagship.cost + by } });
  const paint = (...colors: string[]): void => take(tryEdit({ set: { colors: [...new Set(colors)].filter(Boolean) } }));
  const factions = fleet.factions.map(({ id, name, color }) => ({
    value: id,
    label: name,
    art: <Emblem color={color} />,
  }));
  const deck = chosenDeck(fleet, progress);
  return (
    <>
      <div className="bay-line">
        <h2>Energy to play it</h2>
        <Stepper
          subject="cost"
          refusal={(by) => stepped(by).refusal}
          onStep={(by) => take(stepped(by))}
          onRefuse={(refusal) => take({ refusal })}
        >
          <strong>{flagship.cost}</strong>
        </Stepper>
      </div>
      <p className="bay-hint">
        Its ideal cost is {price.idealCost}. Each point dearer takes {dearer}% off the score, which leaves room for
        more. Each point cheaper adds {cheaper}%.
      </p>
      {pips.length > 0 && (
        <ul className="bay-purse" aria-label="Paid in">
          {pips.map(({ color, amount }) => (
            <li key={color}>
              <Emblem color={color} /> {amount} {color === 'any' ? 'of any colour' : color}
            </li>
          ))}
        </ul>
      )}
      {factions.length > 0 && (
        <Chips
          legend={`Main colour: ${second === '' ? oneColor : twoColors}% of the cost`}
          choices={[{ value: '', label: 'Same as my deck' }, ...factions]}
          value={first}
          onChange={(id) => (id === '' ? paint() : paint(id, second))}
        />
      )}
      {first !== '' && factions.length > 1 && (
        <Chips
          legend="Second colour: the rest"
          choices={[{ value: '', label: 'Any colour' }, ...factions.filter(({ value }) => value !== first)]}
          value={second}
          onChange={(id) => paint(first, id)}
        />
      )}
      {deck && <Remarks faults={[]} advice={flagshipAdvice(fleet, progress, deck)} />}
    </>
  );
}
