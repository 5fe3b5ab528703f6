import './handout.css';
import { type ReactNode, useRef } from 'react';
import { isError } from '../../../core/source.ts';
import { counted } from '../../../core/words.ts';
import { studioLink } from '../../router.ts';
import { LinkButton } from '../../ui/Button.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';

interface WhenSoundProps extends TabProps {
  /** As in "before you print it". */
  readonly verb: string;
  /** For a tab that makes changes itself: once shown, it stays up while they are checked. */
  readonly lasting?: boolean;
  children(good: GoodGame): ReactNode;
}

/** For a tab that uses the game: it gets the game as it stands, never an earlier version that had no error. */
export function WhenSound({ state, problems, good, checking, verb, lasting, children }: WhenSoundProps): ReactNode {
  const shown = useRef(false);
  shown.current ||= !checking;
  if (checking && !(lasting && shown.current)) return <p className="studio-wait">Checking the game…</p>;
  const errors = problems.filter(isError);
  if (good !== undefined && errors.length === 0) return children(good);
  return (
    <div className="panel studio-form handout-card">
      <h2>
        Fix {counted(errors.length, 'error')} before you {verb} this game
      </h2>
      <p className="studio-fault">{errors[0]?.message}</p>
      <LinkButton kind="primary" href={studioLink(state.id, 'design')}>
        Go to Design
      </LinkButton>
    </div>
  );
}
