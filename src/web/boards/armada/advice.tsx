/** What the player is told to do now, and the buttons that do it. */

import type { ReactNode } from 'react';
import type { ChoiceView, UnitPointer } from '../../../abilities/perspective/view.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { cardAt } from '../../../rulesets/armada/view.ts';
import { Button } from '../../ui/Button.tsx';
import { type Advice, adviseOnLifted, adviseOnNothing, Successor, skipButton } from '../table/advice.tsx';
import { Chooser } from '../table/Chooser.tsx';
import { Picks } from '../table/Picks.tsx';
import { FLAGSHIP, isHeld, spotPointedAt } from '../table/spots.ts';
import { faceAt, pieceFace } from './faces.ts';
import { cardOn } from './Inspector.tsx';
import { movesOfKind, usesOf } from './offers.ts';
import { type ArmadaProps, homeOf, nameOf, piecesIn, rulesIn, whose } from './spots.ts';
import { glossaryOf } from './traits.ts';
import type { Hands } from './use-controls.ts';

const PLACES = {
  player: 'base',
  board: 'ships',
  aside: 'structures',
  hand: 'hand',
  deck: 'deck',
  discard: 'scrapyard',
};

const question = ({ game, view }: ArmadaProps, { card, text }: ChoiceView): string =>
  `${cardAt(game, view, card).title}: ${text}.`;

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
  const { view, moves } = table;
  const { options, picked, count } = choice;
  const detail = question(table, choice);
  if (options.length === 0) return adviseOnNothing(controls, moves, detail);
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

function adviseOnCard({ table, controls }: Hands): Advice | undefined {
  const { lifted } = controls;
  const { face, placed } = cardOn(table, lifted);
  if (face === undefined) return undefined;
  const uses = (placed ? usesOf(table, placed) : []).map(({ ability, move }) => {
    const { modifiers, clause } = rulesIn(table).catalogue.cards[placed?.piece.card ?? 0].bindings[ability].ability;
    return { move, text: `${capitalise(clause)}${modifiers.charge ? `, for ${modifiers.charge.text}` : ''}.` };
  });
  const placing = {
    prompt: `Press a lit slot to ${lifted === FLAGSHIP ? 'launch' : 'play'} it`,
    detail: 'It will fight the ship opposite, or else hit the base.',
  };
  return adviseOnLifted(controls, {
    title: face.title,
    uses,
    question: table.view.choice === null ? undefined : question(table, table.view.choice),
    aiming: uses.length === 0 ? placing : undefined,
  });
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
    <Successor
      key="end"
      kind={deed === undefined ? 'primary' : 'plain'}
      icon={ready > 0 ? 'swords' : undefined}
      data-key="e"
      onPress={() => controls.play(end.move)}
    >
      End turn
    </Successor>
  );
  return {
    prompt: deed === undefined ? 'Nothing to play. End your turn' : `${deed}, or end your turn`,
    detail,
    buttons,
  };
}

export function advise(hands: Hands): Advice {
  const { table, controls } = hands;
  const { view, activity } = table;
  if (controls.peek !== undefined) {
    const buttons = <Button onClick={controls.putDown}>Look back</Button>;
    return {
      prompt: `You are looking at ${whose(table, controls.peek)} fleet`,
      detail: 'Point at a card, or press it, to read it.',
      buttons,
    };
  }
  if (activity === 'choosing')
    return adviseOnCard(hands) ?? (view.choice === null ? adviseOnTurn(hands) : adviseOnChoice(hands, view.choice));
  return { buttons: skipButton(table, controls.skip) };
}
