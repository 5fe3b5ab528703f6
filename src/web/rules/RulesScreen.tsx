import './rules.css';
import type { ReactNode } from 'react';
import { sceneOf } from '../boards/registry.ts';
import { inMode } from '../open-game.ts';
import { gameLink, goInstead } from '../router.ts';
import type { GameScreenProps } from '../screens/GameScreens.tsx';
import { playLink, readPlan } from '../screens/plan.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useLoaded } from '../use-loaded.ts';

/** The same rules that a match shows, for any of the game's modes. */
export function RulesScreen({ open, query }: GameScreenProps): ReactNode {
  const { id, game, pictures } = open;
  const { mode } = readPlan(game, query);
  const shown = useLoaded(() => inMode(game, mode.id), mode.id);
  return (
    <Screen title="How to play" back={gameLink(id)} scene={sceneOf(game.ruleset)}>
      {game.modes.length > 1 && (
        <nav className="actions rule-modes" aria-label="Rules of each mode">
          {game.modes.map((other) => (
            <Button
              key={other.id}
              icon={other === mode ? 'check' : undefined}
              aria-current={other === mode}
              onClick={() => goInstead(gameLink(id, 'rules', new URLSearchParams({ mode: other.id })))}
            >
              {other.name}
            </Button>
          ))}
        </nav>
      )}
      <div className="panel prose">
        <div className="rules">{shown && <shown.kit.Rules game={game} pictures={pictures} mode={shown.mode} />}</div>
        <LinkButton kind="primary" icon="play" href={playLink(open)}>
          Play
        </LinkButton>
      </div>
    </Screen>
  );
}
