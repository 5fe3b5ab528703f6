import '../../match/result.css';
import { type ReactNode, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { HandOver } from '../../match/HandOver.tsx';
import { headlineOf } from '../../match/Result.tsx';
import type { Session } from '../../match/session/session.ts';
import { Table } from '../../match/Table.tsx';
import { useLive } from '../../match/use-live.ts';
import { goInstead, studioLink } from '../../router.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading } from '../../ui/Failure.tsx';
import { useLoaded } from '../../use-loaded.ts';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import { cardLink } from '../ui/card-link.ts';
import { WhenSound } from '../ui/WhenSound.tsx';
import { dealPlaytest, type Playtest } from './deal.ts';
import { BOTH_SIDES, type Order, useChoices } from './order.ts';
import { SaveScenario } from './SaveScenario.tsx';

interface Testing extends Pick<TabProps, 'project'> {
  readonly good: GoodGame;
  readonly order: Order;
}

interface AtTableProps extends Testing {
  readonly test: Playtest;
  readonly session: Session;
  again(): void;
}

interface ToolsProps extends AtTableProps {
  readonly title: string;
  readonly lead?: string;
  /** The way out, once the match is over. */
  readonly exit?: ReactNode;
  onClose(): void;
}

/** What a designer can do with the match as it stands. */
function Tools({ project, good, test, session, again, title, lead, exit, onClose }: ToolsProps): ReactNode {
  const choices = useChoices(project);
  const [saving, setSaving] = useState(false);
  const [saved, setSaved] = useState<string>();
  const here = useMemo(test.here, []);
  const { moves } = session.replay;
  // A deal is shuffled anew whenever a card is added, so only a sandbox's moves make a scenario that lasts.
  const subject = test.from === undefined ? here && { sandbox: here, moves: [] } : { sandbox: test.from, moves };
  function edit(lines: readonly string[]): void {
    choices.set({ draft: lines, name: undefined });
    goInstead(studioLink(project.state.id, 'playtest'));
  }
  return (
    <Dialog
      title={title}
      dismiss="Back to the table"
      onClose={onClose}
      actions={
        <>
          {exit}
          <Button kind="primary" icon="reroll" onClick={again}>
            Start again
          </Button>
        </>
      }
    >
      <div className="studio-form">
        {lead && <p>{lead}</p>}
        {here && (
          <Button icon="pencil" onClick={() => edit(here.lines)}>
            Change this position in the sandbox
          </Button>
        )}
        {subject && (
          <Button icon="flag" onClick={() => setSaving(true)}>
            {subject.moves.length > 0 ? 'Save these moves as a scenario' : 'Save this position as a scenario'}
          </Button>
        )}
        <p role="status" className={saved ? 'handout-done' : 'studio-hint'}>
          {saved
            ? `Saved “${saved}”. It is listed on the Playtest tab.`
            : 'A playtest counts for no statistics or trophies.'}
        </p>
      </div>
      {saving && subject && (
        <SaveScenario
          project={project}
          game={good.game}
          {...subject}
          onSaved={setSaved}
          onClose={() => setSaving(false)}
        />
      )}
    </Dialog>
  );
}

function AtTable(props: AtTableProps): ReactNode {
  const { project, order, test, session } = props;
  const { open } = test;
  const {
    ending,
    handOver,
    error,
    fall,
    saving: _,
    ...moment
  } = useSyncExternalStore(session.subscribe, session.moment);
  // Until it is set, the tools open by themselves at the end.
  const [asked, setAsked] = useState<boolean>();
  const unguarded = order.opponent === BOTH_SIDES;
  useLayoutEffect(() => {
    if (!unguarded || handOver === undefined) return;
    session.takeSeat();
    session.skip();
  }, [handOver]);
  useLayoutEffect(() => {
    if (fall !== undefined && fall.chosen === undefined) session.decide('watch');
  }, [fall]);
  if (error !== undefined) throw error;
  const { id } = project.state;
  const tried = open.game.cards.find((card) => card.id === order.card);
  const studio = tried ? cardLink(id, tried) : studioLink(id, 'playtest');
  const exit = <LinkButton href={studio}>Studio</LinkButton>;
  if (handOver !== undefined && !unguarded)
    return <HandOver open={open} name={session.names[handOver]} exit={exit} onReady={session.takeSeat} />;
  const title = ending ? headlineOf(ending, session.replay, session.names[moment.seat]) : 'Playtest';
  const lead = ending && moment.frames.findLast(({ text }) => text !== '')?.text;
  return (
    <Table
      key={moment.seat}
      open={open}
      title={`${open.game.title} playtest`}
      names={session.names}
      onMove={session.play}
      onSkip={session.skip}
      exit={exit}
      extra={<Button onClick={() => setAsked(true)}>Tools</Button>}
      {...moment}
    >
      {(asked ?? ending) && (
        <Tools
          {...props}
          title={title}
          lead={lead}
          exit={ending && <LinkButton href={studio}>Back to the Studio</LinkButton>}
          onClose={() => setAsked(ending ? false : undefined)}
        />
      )}
    </Table>
  );
}

function Dealt({ again, ...testing }: Testing & Pick<AtTableProps, 'again'>): ReactNode {
  const { project, good, order } = testing;
  const test = useLoaded(() => dealPlaytest(project.state.id, good, order));
  const live = useLive(test, async () => 'saved');
  return test && live ? <AtTable {...testing} test={test} session={live.session} again={again} /> : <Loading />;
}

/** A playtest, on the game's own table. It is never stored, so it cannot reach the player's profile. */
export function TableTab(props: TabProps): ReactNode {
  const { project, query } = props;
  const [round, setRound] = useState(0);
  const again = (): void => setRound(round + 1);
  return (
    <WhenSound {...props} verb="play" lasting>
      {(good) => (
        <Dealt
          key={`${round} ${query}`}
          project={project}
          good={good}
          order={Object.fromEntries(query)}
          again={again}
        />
      )}
    </WhenSound>
  );
}
