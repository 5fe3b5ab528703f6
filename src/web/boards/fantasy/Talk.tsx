import { type ReactNode, useState } from 'react';
import type { CardFace } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { GameProps } from '../board.ts';
import { does, isSpectator, type Seating, whose } from '../seating.ts';
import { CardList } from '../table/CardList.tsx';
import { heldFace, type Round, verdictFor } from './rounds.ts';

const BOTH_COUNT = 'The stat you name and the one they name are added up on both cards. The higher total scores.';
const ONE_COUNTS = 'You each play a card and name one of its stats. The better number scores a point.';
const WATCHED = 'Each player plays a card and names one of its stats. The winner of the round scores a point.';

const SIDES = { won: 'you', lost: 'them', tied: '' };

/** The result so far, then any points that abilities gave or else the latest consequence. Where the sums are on the table, only the totals are repeated. */
function story(table: Seating, round: Round): string {
  const told = round.frames.filter(({ event }) => event.type !== 'triggered');
  const { event, text } = told[told.length - 1];
  const { contest } = round;
  if (contest === undefined) return text;
  const scorer = contest.winner === null ? 'Nobody scores' : does(table, contest.winner, 'score');
  const result =
    contest.parts === null
      ? told.find((frame) => frame.event === contest)?.text
      : `${scorer}, ${Math.max(...contest.values)} to ${Math.min(...contest.values)}.`;
  if (event === contest) return result ?? text;
  const points = told.filter((frame) => 'unit' in frame.event && frame.event.unit.zone === 'player');
  if (points.length > 0) return `${result} By ability: ${points.map((frame) => frame.text).join(' ')}`;
  return `${result} ${event.type === 'environment' ? 'The environment has changed.' : text}`;
}

interface ReasonProps extends Seating {
  readonly view: DuelView;
  readonly seat: Seat;
  readonly round: Round | undefined;
  readonly lifted: CardFace | undefined;
}

/** The rules text of the card that has been picked up, or else why the last thing happened. */
export function Reason({ view, names, seat, round, lifted }: ReasonProps): ReactNode {
  const rule = isSpectator({ view }) ? WATCHED : view.crossed ? BOTH_COUNT : ONE_COUNTS;
  if (lifted?.text) return <p className="reason ability">{lifted.text}</p>;
  if (round === undefined || (lifted && view.crossed)) return <p className="reason">{rule}</p>;
  return <p className={`reason ${SIDES[verdictFor(seat, round) ?? 'tied']}`}>{story({ view, names }, round)}</p>;
}

/** A button that opens a round's two cards, and all that happened in it. */
export function Recap({
  seat,
  round,
  ...art
}: GameProps & Seating & { readonly seat: Seat; readonly round: Round }): ReactNode {
  const [open, setOpen] = useState(false);
  const cards = [seat, 1 - seat].map((of) => ({
    face: heldFace(art, round.plays[of]),
    caption: `${whose(art, of)} card`,
  }));
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Recap
      </Button>
      {open && (
        <Dialog title={`Round ${round.number}`} onClose={() => setOpen(false)}>
          <ol className="log">
            {round.frames.map(({ text }, at) => (
              <li key={at}>{text}</li>
            ))}
          </ol>
          <CardList cards={cards} />
        </Dialog>
      )}
    </>
  );
}
