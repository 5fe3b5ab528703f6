import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { StagedCard } from '../../../core/staging.ts';
import { bare } from '../../../core/staging.ts';
import { capitalise, fold } from '../../../core/words.ts';
import { withPile } from '../../../scenarios/capture.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ITEMS_ON_A_PAGE } from '../../ui/use-pages.tsx';
import type { PileProps } from './editing.ts';
import { NumberField } from './NumberField.tsx';

type DialogProps = PileProps & { onClose(): void };

/** The piles whose cards are always as printed. */
const AS_PRINTED = ['deck', 'discard', 'scrapyard', 'structures', 'environment', 'relics', 'flagship'];

/** One more than a page at most, from the end of the sheet, where a designer's newest cards are. */
function cardsFound({ sandbox, seat, pile }: PileProps, sought: string): CardIndex[] {
  const { cards } = sandbox.start.game;
  const found: CardIndex[] = [];
  for (let card = cards.length - 1; card >= 0 && found.length <= ITEMS_ON_A_PAGE; card--) {
    const { id, title, tribe, text } = cards[card];
    if (fold(`${id} ${title} ${tribe} ${text}`).includes(sought) && sandbox.suits(seat, pile, card)) found.push(card);
  }
  return found;
}

export function CardPicker(props: DialogProps): ReactNode {
  const { sandbox, seat, pile, place, faceFor, change, onClose } = props;
  const [typed, setTyped] = useState('');
  const sought = useDeferredValue(fold(typed));
  const found = useMemo(() => cardsFound(props, sought), [sought]);
  function add(card: CardIndex): void {
    onClose();
    change(() => sandbox.adding(seat, pile, card));
  }
  return (
    <Dialog title={`Add to ${place}`} dismiss="Cancel" actions={[]} onClose={onClose}>
      <div className="studio-form">
        <label>
          Find a card
          <input type="search" value={typed} onChange={({ target }) => setTyped(target.value)} />
        </label>
        <p role="status" className="studio-hint">
          {found.length === 0 && 'No such card can go there.'}
          {found.length > ITEMS_ON_A_PAGE &&
            'These are the newest. Type a name, a tribe or some rules text for the others.'}
        </p>
        <ul className="card-grid">
          {found.slice(0, ITEMS_ON_A_PAGE).map((card) => (
            <li key={card}>
              <button
                type="button"
                className="card-button"
                aria-label={describeFace(faceFor(bare(card)))}
                onClick={() => add(card)}
              >
                <Card face={faceFor(bare(card))} unhurried />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

export function CardDetails({
  sandbox,
  seat,
  pile,
  at,
  faceFor,
  change,
  onClose,
}: DialogProps & { readonly at: number }): ReactNode {
  const { position, standing, stage } = sandbox;
  const cards = position.sides[seat].piles[pile];
  const card = cards[at];
  const now = standing.sides[seat].piles[pile].filter((one) => one.card === card.card)[
    cards.slice(0, at).filter((one) => one.card === card.card).length
  ];
  const face = faceFor(card);
  const put = (next: readonly StagedCard[]): void => change(() => sandbox.with(withPile(position, seat, pile, next)));
  function leave(next: readonly StagedCard[]): void {
    onClose();
    put(next);
  }
  function setNumber(name: string, value: number | undefined): void {
    const { [name]: _, ...others } = card.numbers;
    put(cards.with(at, { ...card, numbers: value === undefined ? others : { ...others, [name]: value } }));
  }
  const actions = (
    <>
      {at > 0 && <Button onClick={() => leave([card, ...cards.toSpliced(at, 1)])}>Put it first</Button>}
      <Button icon="bin" onClick={() => leave(cards.toSpliced(at, 1))}>
        Take it away
      </Button>
    </>
  );
  return (
    <Dialog title={face.title} dismiss="Done" dismissKind="primary" actions={actions} onClose={onClose}>
      <div className="sandbox-details">
        <div role="img" aria-label={describeFace(face)}>
          <Card face={face} />
        </div>
        {now && !AS_PRINTED.includes(pile) && (
          <div className="studio-form">
            <div className="lab-row">
              {Object.keys(now.numbers).map((name) => (
                <NumberField
                  key={name}
                  label={capitalise(name)}
                  value={card.numbers[name]}
                  usual={now.numbers[name]}
                  onChange={(value) => setNumber(name, value)}
                />
              ))}
            </div>
            <div className="lab-row">
              {stage.marks
                .filter((mark) => mark in now.marks)
                .map((mark) => (
                  <label key={mark}>
                    <input
                      type="checkbox"
                      checked={now.marks[mark]}
                      onChange={({ target }) =>
                        put(cards.with(at, { ...card, marks: { ...card.marks, [mark]: target.checked } }))
                      }
                    />
                    {capitalise(mark)}
                  </label>
                ))}
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}
