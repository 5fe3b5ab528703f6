import type { ReactNode } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import { monsterSpot } from '../table/spots.ts';
import { Talk as TableTalk } from '../table/Talk.tsx';
import { advise } from './advice.tsx';
import { faceAt } from './faces.ts';
import { Craft } from './field/Craft.tsx';
import { Hull } from './field/Sprites.tsx';
import { isRoutine } from './pause.ts';
import { sideOf, whose } from './spots.ts';
import type { Hands } from './use-controls.ts';

/** Above the hand: the environment, whose turn it is, what to do now, and what has just happened. */
export function Talk({ actor, ...hands }: Hands & { readonly actor?: CardIndex }): ReactNode {
  const { table, controls } = hands;
  const { environment, active, turn } = table.view;
  const advice = advise(hands);
  const latest = table.frames.findLast(({ text, event }) => text !== '' && !(advice.prompt && isRoutine(event)))?.text;
  return (
    <TableTalk
      {...advice}
      table={table}
      side={sideOf(table, active)}
      whose={whose(table, active)}
      turn={turn}
      actor={actor !== undefined && advice.prompt === undefined && <Hull face={faceAt(table, actor)} />}
      refusal={controls.refusal}
      latest={latest ?? 'Bring every enemy base to 0 hit points.'}
    >
      {environment && (
        <div className="emblem" data-spot={monsterSpot(environment.serial)}>
          <Craft {...hands} piece={environment} />
        </div>
      )}
    </TableTalk>
  );
}
