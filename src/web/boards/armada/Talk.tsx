import type { ReactNode } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import { ACTOR, monsterSpot } from '../table/spots.ts';
import { advise } from './advice.tsx';
import { faceAt } from './faces.ts';
import { Craft } from './field/Craft.tsx';
import { Hull } from './field/Sprites.tsx';
import { isRoutine } from './pause.ts';
import { sideOf, whose } from './spots.ts';
import type { Hands } from './use-controls.ts';

/** Above the hand: the environment, whose turn it is, what to do now, and what has just happened. */
export function Bridge({ actor, ...hands }: Hands & { readonly actor?: CardIndex }): ReactNode {
  const { table, controls } = hands;
  const { view, frames, guide, activity } = table;
  const { environment, active, turn } = view;
  const { prompt, detail, buttons } = advise(hands);
  const said = controls.refusal ?? detail;
  const latest = frames.findLast(({ text, event }) => text !== '' && !(prompt && isRoutine(event)))?.text;
  return (
    <div className={`bridge plate ${sideOf(table, active)}`}>
      {environment && (
        <div className="weather" data-spot={monsterSpot(environment.serial)}>
          <Craft {...hands} piece={environment} />
        </div>
      )}
      <p className="watch">
        <strong>{whose(table, active)} turn</strong> <span>Turn {turn}</span>
        <span className="acting" data-spot={ACTOR}>
          {actor !== undefined && prompt === undefined && <Hull face={faceAt(table, actor)} />}
        </span>
      </p>
      {(guide === undefined || activity === 'watching') && (
        <div className="signals">
          <div role="status">
            {prompt && <p className="signal">{prompt}</p>}
            {said && <p data-refusal={controls.refusal !== undefined}>{said}</p>}
          </div>
          {!said && <p className="last-word">{latest ?? 'Bring every enemy base to 0 hit points.'}</p>}
        </div>
      )}
      {guide}
      <div className="orders">{buttons}</div>
    </div>
  );
}
