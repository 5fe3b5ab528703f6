import { type ReactNode, useId, useState } from 'react';
import type { Mode } from '../../../../core/game.ts';
import { hasWonLevel, openLevels } from '../../../../profile/levels.ts';
import { beginMatch } from '../../../match/begin.ts';
import { useProfile } from '../../../profile/store.ts';
import { gameLink } from '../../../router.ts';
import { useStarting } from '../../../screens/use-starting.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import type { OpenGame } from '../../board.ts';

const LONGEST_SEED = 100;

function Choosing({ open, query }: { readonly open: OpenGame; readonly query: URLSearchParams }): ReactNode {
  const { id, key, game } = open;
  const profile = useProfile();
  const levels = openLevels(profile, key, game);
  const asked = game.modes.find((mode) => mode.id === query.get('mode'));
  // Kept by its id, as a designer's save replaces every mode.
  const [wanted, choose] = useState(asked?.id);
  const chosen = levels.find((mode) => mode.id === wanted) ?? levels[levels.length - 1];
  const [seed, setSeed] = useState((query.get('seed') ?? '').slice(0, LONGEST_SEED));
  const { start, dialogs } = useStarting(open);
  const help = useId();

  function level(mode: Mode, at: number): ReactNode {
    const locked = !levels.includes(mode);
    const won = hasWonLevel(profile, key, mode.id);
    return (
      <label key={mode.id} className="level" data-locked={locked}>
        <input type="radio" name="level" checked={mode === chosen} disabled={locked} onChange={() => choose(mode.id)} />
        <span className="level-mark">{locked ? <Icon name="lock" /> : won ? <Icon name="trophy" /> : at + 1}</span>
        <span className="level-words">
          <strong>
            {mode.name} {won && <small>Won</small>}
          </strong>
          {locked ? `Win at ${game.modes[at - 1].name} to open it.` : mode.summary}
        </span>
      </label>
    );
  }

  return (
    <Screen
      title="Begin a run"
      lead="Recruit gods, put them in order, and fight your way to the last boss."
      back={gameLink(id)}
      scene="sanctum"
    >
      <form
        className="panel outset"
        onSubmit={(event) => {
          event.preventDefault();
          start(() => beginMatch(open, { mode: chosen, deck: [] }, '', seed.trim() || undefined));
        }}
      >
        <fieldset className="options">
          <legend>Level</legend>
          {game.modes.map(level)}
        </fieldset>
        <div className="outset-seed">
          {asked && !levels.includes(asked) && (
            <p role="alert">
              This link is for {asked.name}, which you have not opened yet. Its seed gives the same route at any level.
            </p>
          )}
          <Button type="submit" kind="primary" icon="play">
            Begin
          </Button>
          <label>
            Seed (optional)
            <input
              type="text"
              value={seed}
              maxLength={LONGEST_SEED}
              autoCapitalize="none"
              autoCorrect="off"
              autoComplete="off"
              spellCheck={false}
              aria-describedby={help}
              onChange={({ target }) => setSeed(target.value)}
            />
          </label>
          <p id={help}>
            Leave it empty for a new run. The same seed gives the same gods, route and enemies, so friends can try the
            same one.
          </p>
        </div>
      </form>
      {dialogs}
    </Screen>
  );
}

/** The level and the seed. A link may give both, and another link starts the form afresh. */
export function Start({ open, query }: { readonly open: OpenGame; readonly query: URLSearchParams }): ReactNode {
  return <Choosing key={String(query)} open={open} query={query} />;
}
