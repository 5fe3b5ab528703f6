import type { ReactNode } from 'react';
import { PERSON } from '../../../match/retrace.ts';
import { gameLink } from '../../router.ts';
import { useStarting } from '../../screens/use-starting.tsx';
import { Button } from '../../ui/Button.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { OpenGame } from '../board.ts';
import { beginDuel } from './begin.ts';

const SEATINGS = { '1 v 1': [1, 2], '1 v 2': [1, 2, 2], '2 v 2': [1, 2, 1, 2], 'Four-way': [1, 2, 3, 4] };

export function Start({ open }: { readonly open: OpenGame }): ReactNode {
  const { start, dialogs } = useStarting(open);
  const begin = (teams: number[]): Promise<void> =>
    beginDuel(open, { setup: { teams }, players: teams.map((_, seat) => (seat === 0 ? PERSON : 'medium')) });
  return (
    <Screen title="Begin a duel" back={gameLink(open.id)} scene="space">
      <div className="actions">
        {Object.entries(SEATINGS).map(([name, teams]) => (
          <Button key={name} onClick={() => start(() => begin(teams))}>
            {name}
          </Button>
        ))}
      </div>
      {dialogs}
    </Screen>
  );
}
