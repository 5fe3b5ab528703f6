import { type ReactNode, useMemo, useState } from 'react';
import { type CardFace, faceOfCard } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { StagedCard } from '../../../core/staging.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { withAmount } from '../../../scenarios/capture.ts';
import { NO_PICTURE } from '../../open-game.ts';
import { Card } from '../../ui/Card.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { CardDetails, CardPicker } from './CardDialogs.tsx';
import type { Editing, PileProps } from './editing.ts';
import { NumberField } from './NumberField.tsx';

/** The piles that are always spread out. The others open on a press. */
const SPREAD = ['board', 'hand', 'shop'];
/** Any further amounts are folded away. */
const AMOUNTS_SHOWN = 3;

function Pile(props: PileProps): ReactNode {
  const { sandbox, seat, pile, place, faceFor } = props;
  const [asking, setAsking] = useState<'card' | number>();
  const [open, setOpen] = useState(SPREAD.includes(pile));
  const close = (): void => setAsking(undefined);
  const cards = sandbox.position.sides[seat].piles[pile] ?? [];
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {capitalise(pile)} <small>{counted(cards.length, 'card')}</small>
      </summary>
      {open && (
        <ul className="sandbox-pile" aria-label={capitalise(place)}>
          {[...cards.entries()].map(([at, card]) => (
            <li key={at}>
              <button
                type="button"
                className="card-button"
                aria-label={faceFor(card).title}
                title={faceFor(card).title}
                onClick={() => setAsking(at)}
              >
                <Card face={faceFor(card)} unhurried />
              </button>
            </li>
          ))}
          <li>
            <button
              type="button"
              className="sandbox-add"
              aria-label={`Add to ${place}`}
              onClick={() => setAsking('card')}
            >
              <Icon name="plus" />
              Add
            </button>
          </li>
        </ul>
      )}
      {asking === 'card' && <CardPicker {...props} onClose={close} />}
      {typeof asking === 'number' && asking < cards.length && <CardDetails {...props} at={asking} onClose={close} />}
    </details>
  );
}

/** One player's numbers and piles. */
export function Side({ seat, ...editing }: Editing & { readonly seat: Seat }): ReactNode {
  const { sandbox, pictures, change } = editing;
  const { game, names, setup } = sandbox.start;
  const [amounts, piles] = useMemo(() => [sandbox.amountsOf(seat), sandbox.pilesOf(seat)], [sandbox, seat]);
  const name = seat === 0 ? 'You' : names.seats > 2 ? `Player ${seat + 1}` : 'Opponent';
  const whose = seat === 0 ? 'your' : names.seats > 2 ? `${name}’s` : 'their';
  const allied = seat === 0 || (setup.teams !== undefined && setup.teams[seat] === setup.teams[0]);
  const faceFor = ({ card, numbers }: StagedCard): CardFace =>
    faceOfCard(game, names.game.cards[card], pictures.cards[card] ?? NO_PICTURE, numbers);
  const fields = amounts.map((amount) => (
    <NumberField
      key={amount}
      label={capitalise(amount)}
      value={sandbox.standing.sides[seat].amounts[amount]}
      onChange={(value = 0) => change(() => sandbox.with(withAmount(sandbox.position, seat, amount, value)))}
    />
  ));
  const shown = fields.length > AMOUNTS_SHOWN ? 1 : fields.length;
  return (
    <section className={`sandbox-side ${allied ? 'you' : 'them'}`} aria-label={name}>
      <div className="lab-row">
        <h3>{name}</h3>
        {fields.slice(0, shown)}
      </div>
      {fields.length > shown && (
        <details>
          <summary>Energy and other numbers</summary>
          <div className="lab-row">{fields.slice(shown)}</div>
        </details>
      )}
      {piles.map((pile) => (
        <Pile key={pile} {...editing} seat={seat} pile={pile} place={`${whose} ${pile}`} faceFor={faceFor} />
      ))}
    </section>
  );
}
