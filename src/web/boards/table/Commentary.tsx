import './commentary.css';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { BoardProps } from '../board.ts';

interface CommentaryProps extends Pick<BoardProps, 'guide' | 'activity' | 'onSkip'> {
  /** A paragraph of the class `reason`. */
  readonly reason: ReactNode;
  readonly prompt: string;
  /** Any buttons beside Skip. */
  readonly children?: ReactNode;
}

/** In the grid area `talk` of a game played in rounds: why the last thing happened, and what to do now. */
export function Commentary({ reason, prompt, guide, activity, onSkip, children }: CommentaryProps): ReactNode {
  return (
    <div className="talk plate">
      {reason}
      {guide ?? (
        <div className="prompt">
          <p role="status">{prompt}</p>
          {children}
          {activity === 'showing' && (
            <Button icon="skip" onClick={onSkip}>
              Skip
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
