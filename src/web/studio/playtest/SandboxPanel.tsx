import { type ReactNode, useMemo, useState } from 'react';
import { BOT_NAMES } from '../../../bots/bots.ts';
import { modeOf } from '../../../core/game.ts';
import { capitalise } from '../../../core/words.ts';
import { seedOf } from '../../../lab/limits.ts';
import { PERSON } from '../../../match/retrace.ts';
import { Sandbox } from '../../../scenarios/sandbox.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { explain } from '../../ui/Failure.tsx';
import { Select } from '../../ui/Select.tsx';
import { useAttempt } from '../../ui/use-attempt.tsx';
import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import type { Way } from '../ui/Seating.tsx';
import { dealtLines, hasSandbox } from './deal.ts';
import type { Editing } from './editing.ts';
import { NumberField } from './NumberField.tsx';
import { BOTH_SIDES, tableLink, useChoices } from './order.ts';
import { SaveScenario } from './SaveScenario.tsx';
import { Side } from './Side.tsx';

interface SandboxPanelProps extends Pick<TabProps, 'project'> {
  readonly good: GoodGame;
  readonly way: Required<Way>;
}

const OPPONENTS = [
  ...BOT_NAMES.map((bot) => [bot, `${capitalise(bot)} bot`] as const),
  [BOTH_SIDES, 'Myself, on every side'],
  [PERSON, 'A friend on this device'],
] as const;

/** `ice-cave` as `Ice cave`. */
const spoken = (id: string): string => capitalise(id.replaceAll('-', ' '));

/** What holds for the whole table. */
function Circumstances({ sandbox, change }: Editing): ReactNode {
  const { position, standing, stage, start } = sandbox;
  function set(name: string, word: string): Sandbox {
    // In a game for one, the enemy's army comes with the encounter.
    const sides = position.sides.map((side, seat) => (seat < start.ruleset.seats ? side : { amounts: {}, piles: {} }));
    const next = sandbox.with({ ...position, sides, circumstances: { ...position.circumstances, [name]: word } });
    return sides.length > start.ruleset.seats ? next.at(next.run(0).state) : next;
  }
  return (
    <div className="lab-row">
      <NumberField
        label={stage.simultaneous ? 'Round' : 'Turn'}
        value={standing.turn}
        onChange={(turn) => change(() => sandbox.with({ ...position, turn: turn || 1, active: undefined }))}
      />
      {!stage.simultaneous && start.ruleset.seats > 1 && (
        <span className="studio-hint">
          {standing.active === 0 ? 'You move first.' : `Player ${standing.active + 1} moves first.`}
        </span>
      )}
      {Object.entries(stage.circumstances ?? {}).map(([name, words]) => (
        <Select
          key={name}
          label={capitalise(name)}
          choices={words.map((word) => [word, spoken(word)])}
          value={standing.circumstances?.[name] ?? ''}
          onChange={(word) => change(() => set(name, word))}
        />
      ))}
    </div>
  );
}

/** The draft, or else a deal; or why there is neither. */
function useSandbox({ game }: GoodGame, way: Way, draft: readonly string[] | undefined): Sandbox | string {
  return useMemo(() => {
    if (draft === undefined && !hasSandbox(game, way))
      return `${modeOf(game, way.mode).name} has no sandbox, as its cards are played in the order dealt.`;
    try {
      return Sandbox.read(game, draft ?? dealtLines(way));
    } catch (error) {
      return `This position no longer fits the game. ${explain(error)}`;
    }
  }, [game, draft, way.mode, way.teams]);
}

export function SandboxPanel({ project, good, way }: SandboxPanelProps): ReactNode {
  const choices = useChoices(project);
  const { draft, opponent, name } = choices.state;
  const sandbox = useSandbox(good, way, draft);
  const [saving, setSaving] = useState(false);
  const { attempt, refusal } = useAttempt('The rules do not allow that');
  const change: Editing['change'] = (make) => attempt(async () => choices.set({ draft: make().lines }));
  function deal(): void {
    choices.set({
      draft: hasSandbox(good.game, way) ? dealtLines(way, seedOf(undefined)) : undefined,
      name: undefined,
    });
  }
  const dealButton = (
    <Button icon="reroll" onClick={deal}>
      New deal
    </Button>
  );
  if (typeof sandbox === 'string') {
    return (
      <section className="panel studio-form sandbox" aria-label="Sandbox">
        <h2>Sandbox</h2>
        <p>{sandbox}</p>
        {draft && <div className="lab-row">{dealButton}</div>}
      </section>
    );
  }
  const editing = { sandbox, pictures: good.pictures, change };
  const { game, mode, ruleset } = sandbox.start;
  return (
    <section className="panel studio-form sandbox" aria-label="Sandbox">
      <div className="lab-head">
        <h2 id="sandbox" tabIndex={-1}>
          Sandbox{name && `: ${name}`}
        </h2>
        {dealButton}
        <Button icon="flag" onClick={() => setSaving(true)}>
          Save as a scenario
        </Button>
        <LinkButton
          kind="primary"
          icon="play"
          href={tableLink(project.state.id, { opponent, position: sandbox.lines.join('\n') })}
        >
          Play from here
        </LinkButton>
      </div>
      <p className="studio-hint">
        Put any card anywhere{game.modes.length > 1 && ` in ${modeOf(game, mode).name}`}, and play on from there. Press
        a card to change it or take it away.
      </p>
      <div className="lab-head">
        <Circumstances {...editing} />
        {ruleset.seats > 1 && (
          <div className="lab-row sandbox-opponent">
            <Select
              label="Against"
              choices={OPPONENTS}
              value={opponent}
              onChange={(next) => choices.set({ opponent: next })}
            />
          </div>
        )}
      </div>
      <div className="sandbox-sides">
        {[...sandbox.position.sides.keys()].map((seat) => (
          <Side key={seat} {...editing} seat={seat} />
        ))}
      </div>
      {saving && (
        <SaveScenario
          project={project}
          game={good.game}
          sandbox={sandbox}
          moves={[]}
          onSaved={(saved) => choices.set({ name: saved })}
          onClose={() => setSaving(false)}
        />
      )}
      {refusal}
    </section>
  );
}
