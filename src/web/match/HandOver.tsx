import './result.css';
import type { ReactNode } from 'react';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Title } from '../ui/Screen.tsx';

interface HandOverProps {
  readonly open: OpenGame;
  /** Who is to have the device. */
  readonly name: string;
  readonly exit: ReactNode;
  onReady(): void;
}

/** Stands in place of the table while a shared device changes hands, so that the page holds nobody's cards. */
export function HandOver({ open, name, exit, onReady }: HandOverProps): ReactNode {
  return (
    <main className="result hand-over">
      <div className="backdrop dimmed">
        <Scene art={sceneOf(open.game.ruleset)} />
      </div>
      <div className="panel">
        <span className="medal">
          <Icon name="people" />
        </span>
        <Title>{`Pass to ${name}`}</Title>
        <p>Everyone else, look away. {name} will see what has just happened, and then play.</p>
        <div className="actions">
          {/* The second half of a double press on the table must not uncover the next player's cards. */}
          <Button kind="primary" icon="play" onClick={({ detail }) => detail < 2 && onReady()}>
            I am {name}
          </Button>
          {exit}
        </div>
      </div>
    </main>
  );
}
