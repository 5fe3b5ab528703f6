import './profile.css';
import type { ReactNode } from 'react';
import type { Result } from '../../core/ruleset.ts';
import { capitalise, counted, series } from '../../core/words.ts';
import { PERSON } from '../../match/retrace.ts';
import { historyOf, MOST_MATCHES_KEPT } from '../../profile/history.ts';
import type { PastMatch } from '../../profile/profile.ts';
import { NO_OPPONENT } from '../../profile/summary.ts';
import { sceneOf } from '../boards/registry.ts';
import { watchFile } from '../match/ReplayScreen.tsx';
import type { OpenGame } from '../open-game.ts';
import { gameLink } from '../router.ts';
import { LinkButton } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { usePages } from '../ui/use-pages.tsx';
import { Invitation } from './Invitation.tsx';
import { useProfile } from './store.ts';
import { when } from './when.ts';

const LOOKS: Readonly<Record<Result, { readonly verb: string; readonly icon: IconName }>> = {
  won: { verb: 'Won against', icon: 'trophy' },
  drawn: { verb: 'Drew with', icon: 'equal' },
  lost: { verb: 'Lost to', icon: 'cross' },
};

function opponentsIn({ bot, replay: { players, names, setup } }: PastMatch): string {
  const { teams = [...players.keys()] } = setup;
  const own = teams[players.indexOf(PERSON)];
  return names === undefined ? capitalise(bot) : series(names.filter((_, seat) => teams[seat] !== own));
}

function Row({ open: { id, game }, match }: { readonly open: OpenGame; readonly match: PastMatch }): ReactNode {
  const { result, conceded, bot, turns, endedAt, replay } = match;
  const { verb, icon } = conceded ? ({ verb: 'Conceded to', icon: 'flag' } as const) : LOOKS[result];
  const headline = bot === NO_OPPONENT ? `Run ${conceded ? 'conceded' : result}` : `${verb} ${opponentsIn(match)}`;
  const mode = game.modes.find((one) => one.id === replay.mode);
  const length = counted(turns, mode?.ruleset.roundResult === undefined ? 'turn' : 'round');
  return (
    <li>
      <span className="outcome" data-result={result}>
        <Icon name={icon} />
      </span>
      <div className="row-words">
        <strong>{headline}</strong>
        <p>
          {mode?.name ?? capitalise(replay.mode)}, {length}. {bot === NO_OPPONENT && `Seed ${replay.seed}. `}
          <time>{when(endedAt)}</time>
        </p>
      </div>
      <LinkButton
        href={gameLink(id, 'replay', new URLSearchParams({ match: match.id }))}
        aria-label={`Watch: ${headline}, ${when(endedAt)}`}
      >
        Watch
      </LinkButton>
    </li>
  );
}

export function HistoryScreen({ open }: { readonly open: OpenGame }): ReactNode {
  const { id, key, game } = open;
  const { shown, pager } = usePages(historyOf(useProfile(), key), 'matches');
  return (
    <Screen
      title="Match history"
      lead={`Watch any of your last ${MOST_MATCHES_KEPT} matches again.`}
      back={gameLink(id)}
      scene={sceneOf(game.ruleset)}
    >
      <FileButton failure="That replay cannot be opened" onText={(text) => watchFile(open, text)}>
        Open a replay file
      </FileButton>
      <div className="panel sheet narrow">
        {shown.length === 0 ? (
          <Invitation open={open}>No matches yet. Each one you play is kept here, to watch move by move.</Invitation>
        ) : (
          <ul className="rows" aria-label="Matches, newest first">
            {shown.map((match) => (
              <Row key={match.id} open={open} match={match} />
            ))}
          </ul>
        )}
      </div>
      {pager}
    </Screen>
  );
}
