import type { ReactNode } from 'react';
import { faceOf } from '../../../../art/face.ts';
import { actionOf, moveOf } from '../../../../rulesets/pantheon/moves.ts';
import type { PantheonView } from '../../../../rulesets/pantheon/view.ts';
import { Picks, whereIs } from '../../table/Picks.tsx';
import { lastFight } from '../advice.tsx';
import { obstacle } from '../offers.ts';
import { Army } from '../rows/Army.tsx';
import { mergeHint, placePointedAt, type RunProps } from '../spots.ts';
import { type Advice, Talk } from '../Talk.tsx';
import type { Hands } from '../use-controls.ts';

/** Whether the player must choose among cards that are not on the table. */
export function hasPicks(view: PantheonView): boolean {
  const { choice, offer } = view;
  return choice === null ? offer !== null : choice.options.some((pointer) => !placePointedAt(view, pointer));
}

function advise(table: RunProps): Advice {
  const { choice, offer } = table.view;
  if (choice !== null) {
    return {
      card: choice.card,
      prompt: 'Choose one',
      detail: `${table.game.cards[choice.card].title}: ${choice.text}.`,
    };
  }
  if (offer?.kind === 'card')
    return { prompt: 'Your reward for merging', detail: 'Take one of these cards. It is free, and goes to your hand.' };
  const { words = '', button } = lastFight(table) ?? {};
  return { prompt: 'Take a relic', detail: `${words} A relic works for the rest of the run.`, buttons: button };
}

/** Cards or relics to take one of, above the army that they are for. */
export function Spoils({ table, controls }: Hands): ReactNode {
  const { game, pictures, view } = table;
  const { choice, offer } = view;
  const cards = choice?.options.map((pointer) => ({
    card: pointer.zone === 'player' ? undefined : pointer.card,
    from: whereIs(pointer, 0),
  }));
  const options = (cards ?? offer?.cards.map((card) => ({ card, from: '' })) ?? []).map(({ card, from }, option) => {
    const action = { kind: 'choose', option } as const;
    const face = card === undefined ? undefined : faceOf(game, pictures, card);
    const hint = card === undefined ? undefined : mergeHint(table, { card, merged: false }, false)?.long;
    return { face, caption: from || hint, move: obstacle(table, action) === undefined ? moveOf(action) : undefined };
  });
  return (
    <>
      <Talk table={table} {...advise(table)} />
      <div className="spoils">
        <Picks
          key={options.map(({ face }) => face?.id).join()}
          options={options}
          onPick={(move) => controls.act(actionOf(move))}
        />
      </div>
      <Army table={table} controls={controls} />
    </>
  );
}
