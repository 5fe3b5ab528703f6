/** What the player is told to do now, and the buttons that do it. */

import type { ReactNode } from 'react';
import type { ChoiceView, UnitView } from '../../../abilities/perspective/view.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { type Advice, adviseOnLifted, adviseOnNothing, Successor, skipButton } from '../table/advice.tsx';
import { Chooser } from '../table/Chooser.tsx';
import { whereIs } from '../table/Picks.tsx';
import { spotPointedAt } from '../table/spots.ts';
import { CardPicks } from './Draft.tsx';
import { unitAt } from './Inspector.tsx';
import { movesOfKind, promptOf } from './offers.ts';
import { rulesOf, type SkirmishProps } from './spots.ts';
import type { Hands } from './use-controls.ts';

const question = ({ game }: SkirmishProps, { card, text }: ChoiceView): string => `${game.cards[card].title}: ${text}.`;

function Choosing({ table, controls, choice }: Hands & { readonly choice: ChoiceView }): ReactNode {
  const options = choice.options.map((pointer) => ({
    card: pointer.zone === 'player' ? undefined : pointer.card,
    caption: whereIs(pointer, table.seat),
  }));
  return (
    <Chooser title={promptOf(table)} question={question(table, choice)}>
      <CardPicks table={table} options={options} onPick={controls.play} />
    </Chooser>
  );
}

function adviseOnUnit({ table, controls }: Hands, unit: UnitView): Advice {
  const { game, view, seat, moves } = table;
  const { title, bindings } = rulesOf(game).catalogue.cards[unit.card];
  const abilities = movesOfKind(moves, 'activate').filter((use) => view.sides[seat].board[use.unit] === unit);
  const uses = abilities.map(({ ability, move }) => {
    const { modifiers, clause } = bindings[ability].ability;
    return { move, text: `${capitalise(clause)}${modifiers.cost > 0 ? `, for ${modifiers.cost} mana` : ''}.` };
  });
  const attack = { prompt: `Choose what ${title} attacks`, detail: `It has ${unit.stats[0]} attack.` };
  return adviseOnLifted(controls, {
    title,
    uses,
    question: view.choice === null ? undefined : question(table, view.choice),
    aiming: [...controls.offers.values()].some(({ light }) => light === 'target') ? attack : undefined,
  });
}

export function advise({ table, controls }: Hands): Advice {
  const { view, moves, activity } = table;
  const { choice } = view;
  const prompt = promptOf(table);
  if (activity !== 'choosing') return { prompt, buttons: skipButton(table, controls.skip) };
  const lifted = unitAt(table, controls.lifted);
  if (lifted !== undefined) return adviseOnUnit({ table, controls }, lifted.unit);
  if (choice?.options.length === 0) return adviseOnNothing(controls, moves, question(table, choice));
  if (choice !== null) {
    const onTable = choice.options.every((pointer) => spotPointedAt(view, pointer) !== undefined);
    const buttons = !onTable && <Choosing table={table} controls={controls} choice={choice} />;
    return { prompt, detail: question(table, choice), buttons };
  }
  const [end] = movesOfKind(moves, 'end');
  const raiders = movesOfKind(moves, 'attack').filter(({ target }) => target === null);
  const buttons = (
    <>
      {raiders.length > (end ? 1 : 0) && (
        <Button kind={end ? 'plain' : 'primary'} data-key="a" onClick={controls.attackWithAll}>
          Attack with all
        </Button>
      )}
      {end && (
        <Successor kind={moves.length === 1 ? 'primary' : 'plain'} data-key="e" onPress={() => controls.play(end.move)}>
          End turn
        </Successor>
      )}
    </>
  );
  return { prompt, buttons };
}
