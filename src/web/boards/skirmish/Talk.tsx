import type { ReactNode } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import { isSpectator, whose } from '../seating.ts';
import { Portrait } from '../table/pieces/Token.tsx';
import { Talk as TableTalk } from '../table/Talk.tsx';
import { advise } from './advice.tsx';
import type { SkirmishProps } from './spots.ts';
import type { Hands } from './use-controls.ts';

/** Once the player is to move, what the opponent did last matters more than these. */
const isRoutine = ({ event }: SkirmishProps['frames'][number]): boolean =>
  event.type === 'turn' || (event.type === 'drawn' && event.cause === null);

/** The last of them in words. A death is told with the blow that caused it. */
function latestOf(told: SkirmishProps['frames']): string | undefined {
  const last = told.at(-1);
  if (last?.event.type !== 'died') return last?.text;
  const { serial } = last.event.unit;
  const before = told.findLast(({ event }) => event.type !== 'died');
  const struck = before?.event.type === 'damaged' && before.event.unit.serial === serial;
  return struck ? before.text.replace(/\.$/, ', and is destroyed.') : last.text;
}

export function Talk({ table, controls, actor }: Hands & { readonly actor?: CardIndex }): ReactNode {
  const { game, pictures, view, seat, frames } = table;
  const advice = advise({ table, controls });
  const aim = isSpectator(table) ? 'A player whose health falls to 0 loses.' : "Bring your opponent's health to 0.";
  return (
    <TableTalk
      {...advice}
      table={table}
      side={view.active === seat ? 'you' : 'them'}
      whose={whose(table, view.active)}
      turn={view.turn}
      actor={actor !== undefined && <Portrait game={game} pictures={pictures} card={actor} />}
      refusal={controls.refusal}
      latest={latestOf(frames.filter((frame) => frame.text !== '' && !(advice.prompt && isRoutine(frame)))) ?? aim}
    />
  );
}
