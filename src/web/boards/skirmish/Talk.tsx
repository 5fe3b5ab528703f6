import type { ReactNode } from 'react';
import type { ChoiceView } from '../../../abilities/table-view.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { SkirmishEvent } from '../../../rulesets/skirmish/view.ts';
import { Button } from '../../ui/Button.tsx';
import { isSpectator, whose } from '../seating.ts';
import { Chooser } from '../table/Chooser.tsx';
import { whereIs } from '../table/Picks.tsx';
import { Portrait } from '../table/pieces/Token.tsx';
import { ACTOR } from '../table/spots.ts';
import { CardPicks } from './Draft.tsx';
import { unitAt } from './Inspector.tsx';
import { movesOfKind, promptOf } from './offers.ts';
import { rulesOf, type SkirmishProps, spotPointedAt } from './spots.ts';
import type { Controls } from './use-controls.ts';

interface TalkProps {
  readonly table: SkirmishProps;
  readonly controls: Controls;
}

interface Advice {
  readonly prompt: string;
  /** In place of the last thing that happened. */
  readonly detail?: string;
  readonly buttons?: ReactNode;
}

const question = ({ game }: SkirmishProps, { card, text }: ChoiceView): string => `${game.cards[card].title}: ${text}.`;

function Choosing({ table, controls, choice }: TalkProps & { readonly choice: ChoiceView }): ReactNode {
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

function adviseOnLifted(table: SkirmishProps, controls: Controls): Advice | undefined {
  const { game, view, seat, moves } = table;
  const { lifted = '', offers, play, putDown } = controls;
  const unit = unitAt(table, lifted)?.unit;
  if (unit === undefined) return undefined;
  const { title, bindings } = rulesOf(game).catalogue.cards[unit.card];
  const { move } = offers.get(lifted) ?? {};
  const verb = view.choice === null ? 'Play' : 'Choose';
  const abilities = movesOfKind(moves, 'activate').filter((use) => view.sides[seat].board[use.unit] === unit);
  const uses = abilities.map((use, at) => {
    const { modifiers, clause } = bindings[use.ability].ability;
    const number = abilities.length === 1 ? '' : ` ${at + 1}`;
    const price = modifiers.cost > 0 ? ` for ${modifiers.cost} mana` : '';
    return { name: `Use ability${number}`, move: use.move, text: `Ability${number}${price}: ${clause}.` };
  });
  const deeds = move === undefined ? uses : [{ name: `${verb} it`, move }];
  const aiming = [...offers.values()].some(({ light }) => light === 'target');
  const hint = aiming ? `It has ${unit.stats[0]} attack.` : 'Press it again, or the button.';
  const next = aiming ? `Choose what ${title} attacks` : `Use ${title}?`;
  return {
    prompt: move === undefined ? next : `${verb} ${title}?`,
    detail: view.choice === null ? uses.map(({ text }) => text).join(' ') || hint : question(table, view.choice),
    buttons: (
      <>
        {deeds.map((deed) => (
          <Button key={deed.name} kind="primary" onClick={() => play(deed.move)}>
            {deed.name}
          </Button>
        ))}
        <Button onClick={putDown}>Cancel</Button>
      </>
    ),
  };
}

function advise(table: SkirmishProps, controls: Controls): Advice {
  const { view, moves, activity } = table;
  const { choice } = view;
  const prompt = promptOf(table);
  if (activity === 'showing') {
    const buttons = (
      <Button key="skip" icon="skip" onClick={controls.skip}>
        Skip
      </Button>
    );
    return { prompt, buttons };
  }
  if (activity !== 'choosing') return { prompt };
  if (choice?.options.length === 0) {
    const buttons = (
      <Button kind="primary" onClick={() => controls.play(moves[0])}>
        Go on
      </Button>
    );
    return { prompt, detail: question(table, choice), buttons };
  }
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
        <Button
          kind={moves.length === 1 ? 'primary' : 'plain'}
          data-key="e"
          onClick={({ detail }) => detail !== 2 && controls.play(end.move)}
        >
          End turn
        </Button>
      )}
    </>
  );
  return { prompt, buttons };
}

/** Between the two sides: whose turn it is, what to do now, and what has just happened. */
export function Talk({ table, controls, actor }: TalkProps & { readonly actor?: CardIndex }): ReactNode {
  const { game, pictures, view, seat, frames, guide } = table;
  const { prompt, detail, buttons } = adviseOnLifted(table, controls) ?? advise(table, controls);
  const own = view.active === seat;
  const aim = isSpectator(table) ? 'A player whose health falls to 0 loses.' : "Bring your opponent's health to 0.";
  // Once the player is to move, what the opponent did last matters more than the turn's own draw.
  const routine = (event: SkirmishEvent): boolean =>
    event.type === 'turn' || (event.type === 'drawn' && event.cause === null);
  const latest = frames.findLast(({ text, event }) => text !== '' && !(prompt && routine(event)))?.text;
  return (
    <div className={`midfield plate ${own ? 'you' : 'them'}`}>
      <p className="whose-turn">
        <strong>{whose(table, view.active)} turn</strong> <span>Turn {view.turn}</span>
      </p>
      <span className="actor" data-spot={ACTOR}>
        {actor !== undefined && <Portrait game={game} pictures={pictures} card={actor} />}
      </span>
      {guide ?? (
        <div className="words">
          <div role="status">
            {prompt && <p className="to-do">{prompt}</p>}
            {(controls.refusal || detail) && <p data-refusal={!!controls.refusal}>{controls.refusal ?? detail}</p>}
          </div>
          {!controls.refusal && !detail && <p className="latest">{latest ?? aim}</p>}
        </div>
      )}
      <div className="deeds">{buttons}</div>
    </div>
  );
}
