import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../../core/ruleset.ts';
import { counted } from '../../../../core/words.ts';
import type { BaseView, FlagshipView } from '../../../../rulesets/armada/view.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Piece } from '../../table/pieces/Piece.tsx';
import { Badge } from '../../table/pieces/traits.tsx';
import { type Art, flagshipFace } from '../faces.ts';
import { Energy, Hull, Medals, Station, sayEnergy } from '../field/Sprites.tsx';
import { type ArmadaProps, captainSpot, homeOf, nameOf, roleOf, sideOf } from '../spots.ts';
import type { Hands } from '../use-controls.ts';

/** A deck of fewer cards is pointed out. */
const LOW_DECK = 4;

export function sayFlagship({ state, assemble }: FlagshipView): string {
  if (state !== 'hand') return state === 'play' ? 'In play' : 'Destroyed';
  return assemble === 0 ? 'Ready' : `In ${counted(assemble, 'turn')}`;
}

/** A player's flagship with its medals; their base, if they have none. */
export function Avatar({
  art,
  base,
  seat,
}: {
  readonly art: Art;
  readonly base: BaseView;
  readonly seat: Seat;
}): ReactNode {
  const { flagship, color } = base;
  const face = flagship && flagshipFace(art, flagship);
  return (
    <span className="avatar">
      {face ? <Hull face={face} /> : <Station color={color} seat={seat} />}
      <Medals medals={face?.flagship?.medals ?? []} />
    </span>
  );
}

export function HitPoints({ base: { health, fullHealth, defeated } }: { readonly base: BaseView }): ReactNode {
  return (
    <span
      className="hit-points"
      data-out={defeated}
      style={{ '--left': defeated ? 0 : Math.min(1, health / fullHealth) } as CSSProperties}
    >
      {!defeated && <Icon name="heart" />}
      <b>{defeated ? 'Defeated' : health}</b>
    </span>
  );
}

function describe(table: ArmadaProps, seat: Seat, faced: boolean): string {
  const { view, names } = table;
  const base = view.bases[seat];
  const who = [...new Set([nameOf(table, seat), seat === view.viewer ? 'You' : names[seat], roleOf(table, seat)])].join(
    ', ',
  );
  if (base.defeated) return `${who}. Defeated`;
  const { handCount, deckCount } = view.sides[seat];
  return [
    `${who}${faced ? ', faced' : ''}`,
    counted(base.health, 'hit point'),
    `Energy: ${sayEnergy(base)}`,
    `${counted(handCount, 'card')} in hand, ${deckCount} in the deck`,
    base.flagship && `Flagship: ${sayFlagship(base.flagship)}`,
  ]
    .filter(Boolean)
    .join('. ');
}

function Captain({ table, controls, seat, next }: Hands & { readonly seat: Seat; readonly next?: Seat }): ReactNode {
  const { view, names } = table;
  const base = view.bases[seat];
  const { handCount, deckCount } = view.sides[seat];
  const spot = captainSpot(seat);
  const crowded = view.bases.length > 2;
  const faced = crowded && !base.defeated && view.bases[view.active].facing === seat;
  const turnable = view.choice === null && controls.offers.get(spot)?.move !== undefined;
  const { near, far } = controls.pair;
  return (
    <li
      data-spot={spot}
      data-own={seat === view.viewer}
      data-shown={seat === near || seat === far}
      data-active={seat === view.active}
      data-defeated={base.defeated}
    >
      <Piece
        spot={spot}
        className="captain"
        label={describe(table, seat, faced)}
        controls={controls}
        shortcut={seat === next && turnable ? 't' : undefined}
      >
        <Avatar art={table} base={base} seat={seat} />
        <span className="captain-name">
          <strong>{nameOf(table, seat)}</strong>
          {crowded && !table.named && seat !== view.viewer && names[seat] !== 'You' && <span>{names[seat]}</span>}
        </span>
        <HitPoints base={base} />
        <Energy base={base} named={seat === view.viewer} />
        <span className="piles">
          {(faced || turnable) && (
            <span className="facing" data-faced={faced}>
              {faced && <Badge word="target" />}
              {faced ? 'Faced' : 'Face'}
            </span>
          )}
          <span data-first={seat !== view.viewer && deckCount >= LOW_DECK}>Hand {handCount}</span>
          <span data-first={seat === view.viewer || deckCount < LOW_DECK} data-low={deckCount < LOW_DECK}>
            Deck {deckCount}
          </span>
        </span>
        {crowded && (
          <span className="roll">
            {[...base.ships.entries()].map(([slot, ship]) => (
              <i key={slot} data-taken={ship !== null} />
            ))}
          </span>
        )}
      </Piece>
    </li>
  );
}

/** The plates of one side, in the order of their turns. */
export function Captains({ side, ...hands }: Hands & { readonly side: 'you' | 'them' }): ReactNode {
  const { table } = hands;
  const { bases, viewer } = table.view;
  const seats = [...bases.keys()].filter((seat) => sideOf(table, seat) === side);
  const living = seats.filter((seat) => !bases[seat].defeated);
  const next = living.find((seat) => seat > bases[homeOf(table)].facing) ?? living[0];
  const labels =
    viewer === 'spectator' ? { you: 'Near team', them: 'Other players' } : { you: 'Your team', them: 'Enemies' };
  return (
    <ul className={`captains ${side}`} aria-label={labels[side]}>
      {seats.map((seat) => (
        <Captain key={seat} {...hands} seat={seat} next={next} />
      ))}
    </ul>
  );
}
