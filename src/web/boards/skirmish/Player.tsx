import { type CSSProperties, type ReactNode, useState } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { whose } from '../seating.ts';
import { CardList, pileOf } from '../table/CardList.tsx';
import { Piece } from '../table/pieces/Piece.tsx';
import { Badge, termsIn } from '../table/pieces/traits.tsx';
import { zoneSpot } from '../table/spots.ts';
import { rulesOf, type SkirmishProps } from './spots.ts';
import type { Controls } from './use-controls.ts';

interface PlayerProps {
  readonly table: SkirmishProps;
  readonly of: Seat;
  readonly controls: Controls;
}

function Discards({ table: { game, pictures, view }, of }: Omit<PlayerProps, 'controls'>): ReactNode {
  const cards = pileOf(view.sides[of].discard, (card) => faceOf(game, pictures, card));
  if (cards.length === 0) return <p>It is empty. Destroyed monsters and used cards come here.</p>;
  return <CardList cards={cards} glossary={termsIn} />;
}

/** A player's health, mana and piles. */
export function Player({ table, of, controls }: PlayerProps): ReactNode {
  const { game, view, seat, names } = table;
  const { terms } = rulesOf(game);
  const { player, health, resource, handCount, deckCount, discard } = view.sides[of];
  const [open, setOpen] = useState(false);
  const own = of === seat;
  const pile = `${whose(table, of)} discard pile`;
  const spot = zoneSpot('player', of);
  const full = { '--full': Math.min(1, Math.max(0, health / terms.startingHealth)) } as CSSProperties;
  return (
    <section
      className={`player plate ${own ? 'you' : 'them'}`}
      aria-label={names[of]}
      data-active={view.active === of}
      style={full}
    >
      <div className="hero-place" data-spot={spot}>
        <Piece
          spot={spot}
          className="hero"
          label={[names[of], `${health} health`, ...player.keywords].join(', ')}
          controls={controls}
        >
          <span className="heart">
            <svg viewBox="0 0 24 22" aria-hidden="true">
              <path d="M12 21C-8 9 5-5 12 4c7-9 20 5 0 17z" />
            </svg>
            <strong>{Math.max(0, health)}</strong>
          </span>
          <span className="hero-name">{names[of]}</span>
          {player.keywords.map((word) => (
            <Badge key={word} word={word} />
          ))}
        </Piece>
      </div>
      {terms.maxMana > 0 && (
        <p className="count mana" data-spot={`mana-${of}`}>
          <strong>
            {resource}/{view.mana[of]}
          </strong>{' '}
          Mana
        </p>
      )}
      <p className="count" data-spot={own ? undefined : zoneSpot('hand', of)}>
        <strong>{handCount}</strong> Hand
      </p>
      <p className="count" data-spot={zoneSpot('deck', of)}>
        <strong>{deckCount}</strong> Deck
      </p>
      <button
        type="button"
        className="count"
        data-spot={zoneSpot('discard', of)}
        aria-label={`${pile}: ${counted(discard.length, 'card')}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <strong>{discard.length}</strong> Discard
      </button>
      {open && (
        <Dialog title={pile} onClose={() => setOpen(false)}>
          <Discards table={table} of={of} />
        </Dialog>
      )}
    </section>
  );
}
