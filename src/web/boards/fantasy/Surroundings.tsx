import type { CSSProperties, ReactNode } from 'react';
import { sceneColors } from '../../../art/scene.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { DuelView } from '../../../rulesets/fantasy/duel-view.ts';
import { CardBack } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import { Pile } from './Pile.tsx';
import { heldFace, type Round } from './rounds.ts';

interface ViewProps extends GameProps {
  readonly view: DuelView;
}

export function EnvironmentPlate({ game, view }: ViewProps): ReactNode {
  const { id, art, name, text } = (game as FantasyGame).environments[view.environment];
  return (
    <p className="environment plate" style={{ '--accent': sceneColors(art, id).accent } as CSSProperties}>
      <strong>{name}</strong> <span>{text === '' ? 'No stat is changed' : `${text} for both players`}</span>
    </p>
  );
}

/** The opponent's hand, face down, and each card that they have shown. */
export function Rival({ view, seat, rounds, ...art }: ViewProps & { seat: Seat; rounds: readonly Round[] }): ReactNode {
  const seen = new Map<number, Round>();
  for (const round of rounds.toReversed()) {
    if (!seen.has(round.plays[seat].card)) seen.set(round.plays[seat].card, round);
  }
  const played = [...seen.values()].map(({ plays, number }) => ({
    face: heldFace(art, plays[seat]),
    caption: `Last played in round ${number}`,
  }));
  const ready = view.ready[seat];
  return (
    <section className="rival" aria-label="Your opponent">
      <div className="rival-hand plate" data-ready={ready}>
        <span className="pile-words">
          <strong>Their hand</strong> {ready ? 'Card chosen' : counted(view.hand.length, 'card')}
        </span>
        <span className="minis">
          {[...view.hand.keys()].map((slot) => (
            <span key={slot}>
              <CardBack frame={art.game.ruleset} />
            </span>
          ))}
        </span>
      </div>
      <Pile title="They played" className="played" note="The cards they have shown, the latest first." cards={played} />
    </section>
  );
}

export function Queue({ view, ...art }: ViewProps): ReactNode {
  if (view.queue.length === 0) return null;
  const cards = view.queue.map((held, at) => ({
    face: heldFace(art, held),
    caption: `Arrives in ${counted(at + 1, 'round')}`,
  }));
  const note = 'After each round the first of these joins your hand, and the card you played goes to the back.';
  return <Pile title="Your queue" className="queue" note={note} cards={cards} />;
}
