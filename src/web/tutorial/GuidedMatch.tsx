import { type ReactNode, type SyntheticEvent, useRef, useState, useSyncExternalStore } from 'react';
import type { Replay } from '../../core/replay.ts';
import { LEARNER } from '../../tutorial/script.ts';
import type { Step } from '../../tutorial/tutorial.ts';
import { Table } from '../match/Table.tsx';
import type { OpenGame } from '../open-game.ts';
import { gameLink, go } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Coach } from './Coach.tsx';
import type { Lesson } from './lesson.ts';
import { useHolding, usePointing, watchPress } from './pointing.ts';

const NAMES = ['You', 'Opponent'];
const HINTS = { waiting: 'No harm done. Press Next to go on.', choosing: 'No harm done. Press something lit in gold.' };

interface GuidedMatchProps {
  /** With the tutorial's own sheets. */
  readonly open: OpenGame;
  readonly steps: readonly Step[];
  readonly lesson: Lesson;
  /** Starts again from the last step of a shorter trail. */
  onRewind(trail: readonly Replay[]): void;
}

/** The real table, with the coach in it. */
export function GuidedMatch({ open, steps, lesson, onRewind }: GuidedMatchProps): ReactNode {
  const { trail, error, ...moment } = useSyncExternalStore(lesson.subscribe, lesson.moment);
  const { activity, frames } = moment;
  const root = useRef<HTMLDivElement>(null);
  const holding = useHolding(root);
  const [missedAt, setMissedAt] = useState<string>();
  const showing = activity === 'showing';
  const step = showing ? undefined : steps[trail.length - 1];
  const stage = `${trail.length} ${activity} ${holding}`;
  usePointing(root, stage, open.game.ruleset, holding ? undefined : step?.show);
  if (error !== undefined) throw error;

  const watch = (event: SyntheticEvent<HTMLElement>): void => watchPress(event, () => setMissedAt(stage));
  const heldWords = holding ? (step?.holding ?? 'Good. Now press something lit in gold.') : undefined;
  const coach = (
    <Coach
      progress={`Step ${trail.length} of ${steps.length}`}
      words={heldWords ?? step?.say ?? ''}
      hint={missedAt === stage && !showing ? HINTS[activity === 'choosing' ? activity : 'waiting'] : undefined}
      happening={showing ? (frames.findLast(({ text }) => text !== '')?.text ?? '') : undefined}
      onNext={activity === 'waiting' ? () => lesson.advance() : undefined}
      onSkip={lesson.skip}
    />
  );
  const back = (): void => (trail.length > 1 ? onRewind(trail.slice(0, -1)) : go(gameLink(open.id, 'tutorials')));
  return (
    <div
      ref={root}
      className="guided"
      data-stage={stage}
      onClickCapture={(event) => event.detail < 2 && watch(event)}
      onKeyDownCapture={(event) => /^[1-9]$/.test(event.key) && watch(event)}
    >
      <Table
        open={open}
        title={`${open.game.title} tutorial`}
        seat={LEARNER}
        names={NAMES}
        guide={coach}
        onMove={lesson.advance}
        onSkip={lesson.skip}
        exit={
          <Button icon="back" onClick={back}>
            Back
          </Button>
        }
        extra={<LinkButton href={gameLink(open.id)}>Leave</LinkButton>}
        {...moment}
      />
    </div>
  );
}
