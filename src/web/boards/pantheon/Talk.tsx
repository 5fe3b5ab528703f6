import type { ReactNode } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { Advice as TableAdvice } from '../table/advice.tsx';
import { Portrait } from '../table/pieces/Token.tsx';
import { ACTOR } from '../table/spots.ts';
import type { RunProps } from './spots.ts';

export interface Advice extends TableAdvice {
  /** The card that it is about. */
  readonly card?: CardIndex;
  readonly refusal?: string;
  /** Set where it only repeats the log, which a screen reader already has. */
  readonly echo?: boolean;
}

/** The table's voice: what to do now or what is happening, and the buttons for it. A tutorial or replay speaks here too. */
export function Talk({
  table,
  card,
  prompt,
  detail,
  refusal,
  echo,
  buttons,
}: Advice & { readonly table: RunProps }): ReactNode {
  const { game, pictures, guide, activity } = table;
  return (
    <div className="counsel plate" data-taught={guide !== undefined && activity !== 'watching'}>
      <span className="speaker" data-spot={ACTOR}>
        {card !== undefined && <Portrait game={game} pictures={pictures} card={card} />}
      </span>
      {(guide === undefined || activity === 'watching') && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and the keyboard must reach it.
        <div className="counsel-words" role="status" aria-live={echo ? 'off' : 'polite'} tabIndex={0}>
          <p className="counsel-prompt">{prompt}</p>
          {refusal && <p className="refusal">{refusal}</p>}
          {detail && <p>{detail}</p>}
        </div>
      )}
      {guide}
      <div className="run-deeds" data-keys>
        {activity !== 'watching' && buttons}
      </div>
    </div>
  );
}
