import './coach.css';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Replay } from '../../core/replay.ts';
import { beginTutorial } from '../../tutorial/script.ts';
import type { Tutorial } from '../../tutorial/tutorial.ts';
import { currentPace } from '../match/pace.ts';
import { asPlayedIn, type OpenGame } from '../open-game.ts';
import type { GameScreenProps } from '../screens/GameScreens.tsx';
import { Loading } from '../ui/Failure.tsx';
import { useLoaded } from '../use-loaded.ts';
import { Finish } from './Finish.tsx';
import { GuidedMatch } from './GuidedMatch.tsx';
import { Lesson } from './lesson.ts';
import { TutorialsScreen } from './Tutorials.tsx';

/** A newcomer needs longer than a player to follow a card. */
const SLOWER = 1.5;

interface CourseProps {
  readonly open: OpenGame;
  readonly tutorial: Tutorial;
}

interface Running {
  readonly lesson: Lesson;
  /** The game with the tutorial's own sheets. */
  readonly staged: OpenGame;
  /** Counts the fresh starts. Each gets a new table, with nothing picked up. */
  readonly run: number;
}

function Progress(props: CourseProps & Running & { onRewind(trail: readonly Replay[]): void }): ReactNode {
  const { open, tutorial, lesson, staged, onRewind } = props;
  const { trail, activity } = useSyncExternalStore(lesson.subscribe, lesson.moment);
  if (trail.length > tutorial.steps.length && activity !== 'showing') return <Finish open={open} tutorial={tutorial} />;
  return <GuidedMatch open={staged} steps={tutorial.steps} lesson={lesson} onRewind={onRewind} />;
}

function Course({ open, tutorial }: CourseProps): ReactNode {
  const [rewound, setRewound] = useState<readonly Replay[]>();
  const [running, setRunning] = useState<Running>();
  const start = useLoaded(async () => {
    const replay = beginTutorial(open.game, tutorial).replay();
    return { steps: tutorial.steps, replay, staged: await asPlayedIn(replay, open) };
  });
  useEffect(() => {
    if (start === undefined) return undefined;
    const { steps, replay, staged } = start;
    const lesson = new Lesson(
      staged.game,
      steps,
      rewound ?? [replay],
      (event, _, next, shown) => staged.kit.pause(event, next, shown) * currentPace().factor * SLOWER,
    );
    setRunning((last) => ({ lesson, staged, run: (last?.run ?? 0) + 1 }));
    return () => lesson.stop();
  }, [start, rewound]);
  if (running === undefined) return <Loading />;
  return <Progress key={running.run} open={open} tutorial={tutorial} onRewind={setRewound} {...running} />;
}

/** The tutorial that the address names; or the list, if the game has none of that name. */
export function TutorialScreen({ open, query }: GameScreenProps): ReactNode {
  const tutorial = open.tutorials.find(({ id }) => id === query.get('id'));
  return tutorial ? <Course key={tutorial.id} open={open} tutorial={tutorial} /> : <TutorialsScreen open={open} />;
}
