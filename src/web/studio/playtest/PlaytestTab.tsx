import '../ui/lab.css';
import './playtest.css';
import type { ReactNode } from 'react';
import { BOT_NAMES } from '../../../bots/bots.ts';
import { isSolo, matchNoun } from '../../../core/game.ts';
import { capitalise } from '../../../core/words.ts';
import { PERSON } from '../../../match/retrace.ts';
import { LinkButton } from '../../ui/Button.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { Seating, wayIn } from '../ui/Seating.tsx';
import { WhenSound } from '../ui/WhenSound.tsx';
import { tableLink, USUAL_OPPONENT, useChoices } from './order.ts';
import { SandboxPanel } from './SandboxPanel.tsx';
import { Scenarios } from './Scenarios.tsx';

function Playtest({ project, good }: Pick<TabProps, 'project'> & { readonly good: GoodGame }): ReactNode {
  const { game } = good;
  const choices = useChoices(project);
  const way = wayIn(game, choices.state.way);
  const against = (opponent: string): string => tableLink(project.state.id, { ...way, opponent });
  return (
    <div className="lab playtest">
      <section className="panel studio-form" aria-label="Play">
        <h2>Play a {matchNoun(game)}</h2>
        <Seating game={game} way={way} onChange={(next) => choices.set({ way: next })} />
        {isSolo(game) ? (
          <LinkButton kind="primary" icon="play" href={against(USUAL_OPPONENT)}>
            Start a run
          </LinkButton>
        ) : (
          <>
            <p>Choose an opponent, and the cards are dealt.</p>
            <div className="opponents">
              {BOT_NAMES.map((bot) => (
                <LinkButton key={bot} kind={bot === USUAL_OPPONENT ? 'primary' : 'plain'} href={against(bot)}>
                  {capitalise(bot)}
                </LinkButton>
              ))}
            </div>
            <LinkButton icon="people" href={against(PERSON)}>
              {way.teams ? 'Friends' : 'Two players'}, one device
            </LinkButton>
          </>
        )}
        <p className="studio-hint">A playtest counts for no statistics or trophies.</p>
      </section>
      <SandboxPanel project={project} good={good} way={way} />
      <Scenarios project={project} good={good} />
    </div>
  );
}

export function PlaytestTab(props: TabProps): ReactNode {
  return (
    <WhenSound {...props} verb="play" lasting>
      {(good) => <Playtest project={props.project} good={good} />}
    </WhenSound>
  );
}
