/** What every table tells the player in the same way, and the buttons that go with it. */
import type { ComponentProps, ReactNode } from 'react';
import type { Move } from '../../../core/ruleset.ts';
import { Button } from '../../ui/Button.tsx';
import type { BoardProps } from '../board.ts';
import type { Controls } from './use-controls.ts';

export interface Advice {
  readonly prompt?: ReactNode;
  /** In place of the last thing that happened. */
  readonly detail?: ReactNode;
  readonly buttons?: ReactNode;
}

/** It takes the place of another button, so the second half of a double click on that one does not press it. */
export function Successor({ onPress, ...look }: ComponentProps<typeof Button> & { onPress(): void }): ReactNode {
  return <Button {...look} onClick={({ detail }) => detail !== 2 && onPress()} />;
}

/** It stays through the gaps between a computer's moves, so that a press does not miss it. */
export function skipButton(
  { guide, activity, steering }: Pick<BoardProps, 'guide' | 'activity' | 'steering'>,
  skip: () => void,
): ReactNode {
  const skippable = guide === undefined && (activity === 'showing' || (activity === 'waiting' && steering));
  return (
    skippable && (
      <Successor key="skip" icon="skip" onPress={skip}>
        Skip
      </Successor>
    )
  );
}

/** For a choice that turns out to have no options, and so one move. */
export function adviseOnNothing({ play }: Controls, [move]: readonly Move[], question: string): Advice {
  const buttons = (
    <Button kind="primary" onClick={() => play(move)}>
      Go on
    </Button>
  );
  return { prompt: 'There is nothing to choose', detail: question, buttons };
}

export interface Use {
  readonly move: Move;
  /** What the ability does, and costs. */
  readonly text: string;
}

interface Lifted {
  readonly title: string;
  /** The question, if the card is being chosen rather than played. */
  readonly question?: string;
  /** Of its abilities. */
  readonly uses: readonly Use[];
  /** For a card that is next to be pointed at something. */
  readonly aiming?: Advice;
}

/** For the card that has been picked up. */
export function adviseOnLifted(controls: Controls, { title, question, uses, aiming }: Lifted): Advice {
  const { lifted = '', offers, play, putDown } = controls;
  const { move, futile, note } = offers.get(lifted) ?? {};
  const verb = question === undefined ? 'Play' : 'Choose';
  const several = uses.length > 1;
  const abilities = uses.map((use, at) => ({ ...use, name: several ? `Use ability ${at + 1}` : 'Use ability' }));
  const buttons = (
    <>
      {(move === undefined ? abilities : [{ name: `${verb} it`, move }]).map((deed) => (
        <Button key={deed.name} kind="primary" onClick={() => play(deed.move)}>
          {deed.name}
        </Button>
      ))}
      <Button onClick={putDown}>Cancel</Button>
      {futile !== undefined && <Button onClick={() => play(futile)}>Play anyway</Button>}
    </>
  );
  if (futile !== undefined) return { prompt: `Keep ${title} for later?`, detail: note, buttons };
  if (move !== undefined)
    return { prompt: `${verb} ${title}?`, detail: question ?? 'Press it again, or the button.', buttons };
  const texts = uses.map(({ text }, at) => (several ? `${at + 1}: ${text}` : text)).join(' ');
  return { prompt: aiming?.prompt ?? `Use ${title}?`, detail: texts || aiming?.detail, buttons };
}
