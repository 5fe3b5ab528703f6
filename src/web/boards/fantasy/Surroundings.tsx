import type { CSSProperties, ReactNode } from 'react';
import { sceneColors } from '../../../art/scene.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import type { Environment, FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { Duel } from '../../../rulesets/fantasy/duel/duel.ts';
import type { DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { CardBack } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import { who, whose } from '../seating.ts';
import { Pile } from './Pile.tsx';
import { heldFace } from './rounds.ts';

interface ViewProps extends GameProps {
  readonly view: DuelView;
}

/** Keeps each percentage on the same line as its stat. */
const unbroken = (text: string): string => text.replaceAll('% ', '%\u00a0');

export function EnvironmentPlate({ game, view }: ViewProps): ReactNode {
  const { environments } = game as FantasyGame;
  const accent = ({ art, id }: Environment): CSSProperties =>
    ({ '--accent': sceneColors(art, id).accent }) as CSSProperties;
  const now = environments[view.environment];
  const next = view.next && { ...view.next, ...environments[view.next.environment] };
  return (
    <section key={now.id} className="environment plate" aria-label="Environment" style={accent(now)}>
      <p>
        <strong>{now.name}</strong>{' '}
        <span>
          {now.text === '' ? 'No stat is changed' : `${unbroken(now.text)}${view.crossed ? '' : ' for both players'}`}
        </span>
      </p>
      {next && (
        <p className="forecast" style={accent(next)}>
          {next.inRounds === 1 ? 'Next round' : `In ${next.inRounds} rounds`}: <b>{next.name}</b>{' '}
          <span>{unbroken(next.text)}</span>
        </p>
      )}
    </section>
  );
}

interface RivalProps extends ViewProps {
  readonly names: readonly string[];
  readonly seat: Seat;
  readonly terms: Duel['terms'];
  /** For a spectator: the player on their own side of the table. */
  readonly near?: boolean;
}

/** Another player's hand, face down, and each card that they have shown. */
export function Rival({ seat, terms: { deckSize, handSize }, near = false, ...art }: RivalProps): ReactNode {
  const { view, names } = art;
  const played = view.seen[seat]
    .map((held) => ({ held, round: 1 + view.history.findLastIndex((plays) => plays[seat].card === held.card) }))
    .sort((a, b) => b.round - a.round)
    .map(({ held, round }) => {
      const face = heldFace(art, held);
      const away = round + deckSize - handSize - view.round;
      return away > 0
        ? { face, away, caption: `Away for ${counted(away, 'round')}` }
        : { face, caption: 'In their hand' };
    });
  const note = 'The cards they have shown, the latest first, as last seen. A played card must wait in their queue.';
  const ready = view.ready[seat];
  return (
    <section className="rival" aria-label={names[seat]} data-near={near}>
      <div className="rival-hand plate" data-ready={ready}>
        <span className="pile-words">
          <strong>{whose(art, seat)} hand</strong> {ready ? 'Card chosen' : counted(handSize, 'card')}
        </span>
        <span className="minis">
          {[...Array(handSize).keys()].map((slot) => (
            <span key={slot}>
              <CardBack frame={art.game.ruleset} />
            </span>
          ))}
        </span>
      </div>
      <Pile title={`${who(art, seat)} played`} className="played" note={note} cards={played} />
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
