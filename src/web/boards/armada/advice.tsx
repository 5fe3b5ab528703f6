/** What the player is told to do now, and the buttons that do it. */
import type { ReactNode } from 'react';
import type { ChoiceView, UnitPointer } from '../../../abilities/table-view.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { cardAt } from '../../../rulesets/armada/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Chooser } from '../table/Chooser.tsx';
import { Picks } from '../table/Picks.tsx';
import { faceAt, pieceFace } from './faces.ts';
import { cardOn } from './Inspector.tsx';
import { movesOfKind, usesOf } from './offers.ts';
import {
  type ArmadaProps,
  FLAGSHIP,
  homeOf,
  isHeld,
  nameOf,
  piecesIn,
  rulesIn,
  spotPointedAt,
  whose,
} from './spots.ts';
import { glossaryOf } from './traits.ts';
import type { Hands } from './use-controls.ts';

export interface Advice {
  readonly prompt?: string;
  /** In place of the last thing that happened. */
  readonly detail?: string;
  readonly buttons?: ReactNode;
}

const PLACES = {
  player: 'base',
  board: 'ships',
  aside: 'structures',
  hand: 'hand',
  deck: 'deck',
  discard: 'scrapyard',
};

function Options({ table, controls, choice }: Hands & { readonly choice: ChoiceView }): ReactNode {
  const { view, moves } = table;
  const pieces = piecesIn(view);
  const options = choice.options.map((pointer, at) => {
    const { zone, seat, card } = pointer;
    const placed = pieces.find(({ spot }) => spot === spotPointedAt(view, pointer));
    const place = placed?.where === 'ship' ? `slot ${placed.slot + 1}` : PLACES[zone as keyof typeof PLACES];
    return {
      face: zone === 'player' ? undefined : placed ? pieceFace(table, placed.piece) : faceAt(table, card),
      caption: place && placed?.where !== 'environment' ? `${whose(table, seat)} ${place}` : undefined,
      move: movesOfKind(moves, 'choose').find(({ option }) => option === at)?.move,
    };
  });
  return <Picks options={options} glossary={glossaryOf} onPick={controls.play} />;
}

function adviseOnChoice(hands: Hands, choice: ChoiceView): Advice {
  const { table, controls } = hands;
  const { game, view, moves } = table;
  const { options, picked, count } = choice;
  const detail = `${cardAt(game, view, choice.card).title}: ${choice.text}.`;
  if (options.length === 0) {
    const buttons = (
      <Button kind="primary" onClick={() => controls.play(moves[0])}>
        Go on
      </Button>
    );
    return { prompt: 'There is nothing to choose', detail, buttons };
  }
  const { near, far } = controls.pair;
  const inSight = (pointer: UnitPointer): boolean =>
    spotPointedAt(view, pointer) !== undefined && (pointer.zone === 'player' || [near, far].includes(pointer.seat));
  const lit = options.filter(inSight).length;
  const prompt = `Choose ${lit === 0 ? 'a card' : 'a lit target'}${count > 1 ? ` (${picked.length + 1} of ${count})` : ''}`;
  const buttons = lit < options.length && (
    <Chooser
      title={prompt.replace('lit ', '')}
      question={detail}
      more={lit === 0 ? undefined : `All ${options.length} targets`}
    >
      <Options {...hands} choice={choice} />
    </Chooser>
  );
  return { prompt, detail, buttons };
}

function adviseOnLifted({ table, controls }: Hands): Advice | undefined {
  const { view } = table;
  const { lifted, offers, play, putDown } = controls;
  const { face, placed } = cardOn(table, lifted);
  if (face === undefined) return undefined;
  const { move, futile, note } = offers.get(lifted ?? '') ?? {};
  const verb = view.choice === null ? 'Play' : 'Choose';
  const uses = (placed ? usesOf(table, placed) : []).map((use, at, all) => {
    const { bindings } = rulesIn(table).catalogue.cards[placed?.piece.card ?? 0];
    const { modifiers, clause } = bindings[use.ability].ability;
    const number = all.length === 1 ? '' : ` ${at + 1}`;
    const text = `${capitalise(clause)}${modifiers.charge ? `, for ${modifiers.charge.text}` : ''}.`;
    return { name: `Use ability${number}`, move: use.move, text: number ? `${at + 1}: ${text}` : text };
  });
  const deeds = move === undefined ? uses : [{ name: `${verb} it`, move }];
  const buttons = (
    <>
      {deeds.map((deed) => (
        <Button key={deed.name} kind="primary" onClick={() => play(deed.move)}>
          {deed.name}
        </Button>
      ))}
      <Button onClick={putDown}>Cancel</Button>
      {futile !== undefined && <Button onClick={() => play(futile)}>Play anyway</Button>}
    </>
  );
  if (futile !== undefined) return { prompt: `Keep ${face.title} for later?`, detail: note, buttons };
  if (move !== undefined)
    return { prompt: `${verb} ${face.title}?`, detail: 'Press it again, or the button.', buttons };
  if (uses.length > 0) return { prompt: `Use ${face.title}?`, detail: uses.map(({ text }) => text).join(' '), buttons };
  return {
    prompt: `Press a lit slot to ${lifted === FLAGSHIP ? 'launch' : 'play'} it`,
    detail: 'It will fight the ship opposite, or else hit the base.',
    buttons,
  };
}

/** What ending the turn will do. */
function forecast(table: ArmadaProps): { readonly ready: number; readonly detail?: string } {
  const { bases } = table.view;
  const { ships, facing } = bases[homeOf(table)];
  const ready = ships.filter((ship) => ship?.ready).length;
  const enemy = bases.length > 2 ? nameOf(table, facing) : 'your opponent';
  return { ready, detail: ready === 0 ? undefined : `${counted(ready, 'ship')} will attack ${enemy}.` };
}

function adviseOnTurn({ table, controls }: Hands): Advice {
  const { moves } = table;
  const [end] = movesOfKind(moves, 'end');
  const lit = [...controls.offers].flatMap(([spot, { light }]) => (light === 'ready' ? spot : []));
  const deed = lit.length === 0 ? undefined : `${lit.some(isHeld) ? 'Play' : 'Use'} a lit card`;
  const { ready, detail } = forecast(table);
  const buttons = end && (
    <Button
      key="end"
      kind={deed === undefined ? 'primary' : 'plain'}
      icon={ready > 0 ? 'swords' : undefined}
      data-key="e"
      onClick={(event) => event.detail !== 2 && controls.play(end.move)}
    >
      End turn
    </Button>
  );
  return {
    prompt: deed === undefined ? 'Nothing to play. End your turn' : `${deed}, or end your turn`,
    detail,
    buttons,
  };
}

export function advise(hands: Hands): Advice {
  const { table, controls } = hands;
  const { view, activity, guide } = table;
  if (controls.peek !== undefined) {
    const buttons = <Button onClick={controls.putDown}>Look back</Button>;
    return {
      prompt: `You are looking at ${whose(table, controls.peek)} fleet`,
      detail: 'Point at a card, or press it, to read it.',
      buttons,
    };
  }
  if (activity === 'choosing')
    return adviseOnLifted(hands) ?? (view.choice === null ? adviseOnTurn(hands) : adviseOnChoice(hands, view.choice));
  // It stays through the gaps between a computer's moves, so that a press does not miss it.
  const skippable = guide === undefined && (activity === 'showing' || (activity === 'waiting' && table.steering));
  const buttons = skippable && (
    <Button key="skip" icon="skip" onClick={({ detail }) => detail !== 2 && controls.skip()}>
      Skip
    </Button>
  );
  return { buttons };
}
