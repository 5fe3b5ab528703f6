import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../../core/ruleset.ts';
import { capitalise } from '../../../../core/words.ts';
import { type ArmadaView, cardAt, type PieceView } from '../../../../rulesets/armada/view.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Piece } from '../../table/pieces/Piece.tsx';
import { Badge } from '../../table/pieces/traits.tsx';
import { monsterSpot, type Spot } from '../../table/spots.ts';
import { pieceFace } from '../faces.ts';
import { HitPoints } from '../players/Players.tsx';
import { type ArmadaProps, baseSpot, nameOf, rulesOf, sideOf, slotSpot, whose } from '../spots.ts';
import { BASE_STATS } from '../traits.ts';
import type { Hands } from '../use-controls.ts';
import { Craft } from './Craft.tsx';
import { Hull, Station } from './Sprites.tsx';

type Chain = ArmadaProps['frames'];

interface FleetProps extends Hands {
  readonly seat: Seat;
  readonly rival: Seat;
  readonly facing: 'up' | 'down';
  readonly chain: Chain;
  /** The slot that a dragged ship would take. */
  readonly aimedAt?: Spot;
}

/** The ship that was destroyed in a slot during this chain. It stays, so that what it set off can be traced. */
function wreckIn(chain: Chain, seat: Seat, slot: number): PieceView | undefined {
  const last = chain.findLast(({ view }) => view.bases[seat].ships[slot])?.view.bases[seat].ships[slot] ?? undefined;
  return chain.some(({ event }) => event.type === 'died' && event.unit.serial === last?.serial) ? last : undefined;
}

/** The damage that the rival's ship would send through an empty slot to the base, before any mitigation. */
function threatTo({ bases }: ArmadaView, seat: Seat, rival: Seat, slot: number): number {
  const ship = bases[rival].ships[slot];
  if (!ship?.ready || bases[rival].facing !== seat || bases[seat].defeated) return 0;
  return (ship.stats[0] - bases[seat].resist) * (ship.keywords.includes('windfury') ? 2 : 1);
}

function Berth({
  seat,
  rival,
  facing,
  chain,
  aimedAt,
  slot,
  ...hands
}: FleetProps & { readonly slot: number }): ReactNode {
  const { table, controls } = hands;
  const { view, game } = table;
  const ship = view.bases[seat].ships[slot];
  if (ship !== null) {
    return (
      <li key={ship.serial} data-spot={monsterSpot(ship.serial)}>
        <Craft {...hands} piece={ship} facing={facing} place={`Slot ${slot + 1}`} />
      </li>
    );
  }
  const wreck = wreckIn(chain, seat, slot);
  if (wreck !== undefined) {
    return (
      <li data-spot={monsterSpot(wreck.serial)} className="wreck" aria-hidden="true">
        <Hull face={pieceFace(table, wreck)} facing={facing} />
      </li>
    );
  }
  const spot = slotSpot(seat, slot);
  const threat = threatTo(view, seat, rival, slot);
  const opposite = view.bases[rival].ships[slot];
  const across = opposite
    ? `${cardAt(game, view, opposite.card).title}, ${opposite.stats[0]}/${opposite.stats[1]}`
    : 'no ship';
  const inside =
    threat > 0 ? (
      <span className={`gap-in-line ${sideOf(table, rival)}`} aria-hidden="true">
        <Icon name={facing === 'up' ? 'down' : 'up'} />
        <b>−{threat}</b>
      </span>
    ) : null;
  return controls.offers.has(spot) ? (
    <li className="vacant" data-spot={spot} data-aimed={spot === aimedAt}>
      <Piece spot={spot} className="berth" label={`Slot ${slot + 1}, opposite ${across}`} controls={controls}>
        {inside}
        <span className="slot-number">{slot + 1}</span>
      </Piece>
    </li>
  ) : (
    <li className="vacant" data-spot={spot} aria-hidden="true">
      {inside}
    </li>
  );
}

/** A player's base with its four stats, and the structures that stand on it. */
function Dock({ seat, ...hands }: Hands & { readonly seat: Seat }): ReactNode {
  const { table, controls } = hands;
  const base = table.view.bases[seat];
  const stats = BASE_STATS.map((stat) => `${stat} ${base[stat]}`).join(', ');
  const { structureSlots } = rulesOf(table.mode).terms;
  return (
    <div className="dock" data-spot={`dock-${seat}`}>
      <div data-spot={baseSpot(seat)}>
        <Piece
          spot={baseSpot(seat)}
          className="homestead"
          label={`${whose(table, seat)} base: ${stats}`}
          controls={controls}
        >
          <Station color={base.color} seat={seat} />
          <HitPoints base={base} />
          <span className="base-stats">
            {BASE_STATS.map((stat) => (
              <span key={stat} data-none={base[stat] === 0} title={capitalise(stat)}>
                <Badge word={stat} />
                <span className="stat-word">{capitalise(stat)}</span>
                <b>{base[stat]}</b>
              </span>
            ))}
          </span>
        </Piece>
      </div>
      <ul aria-label={`${whose(table, seat)} structures`}>
        {Array.from({ length: structureSlots }, (_, slot) => base.structures.at(slot) ?? slot).map((piece) =>
          typeof piece === 'number' ? (
            <li key={`empty ${piece}`} className="vacant" aria-hidden="true" />
          ) : (
            <li key={piece.serial} data-spot={monsterSpot(piece.serial)}>
              <Craft {...hands} piece={piece} />
            </li>
          ),
        )}
      </ul>
    </div>
  );
}

function Fleet(props: FleetProps): ReactNode {
  const { table, controls, seat, facing } = props;
  const { ships, defeated } = table.view.bases[seat];
  return (
    <div className={`flotilla ${sideOf(table, seat)}`} data-facing={facing} data-defeated={defeated}>
      <ul
        className="formation"
        data-facing={facing}
        aria-label={`${whose(table, seat)} ships`}
        style={{ '--slots': ships.length } as CSSProperties}
      >
        {[...ships.keys()].map((slot) => (
          <Berth key={slot} {...props} slot={slot} />
        ))}
      </ul>
      <Dock table={table} controls={controls} seat={seat} />
    </div>
  );
}

interface FieldProps extends Pick<FleetProps, 'table' | 'controls' | 'chain' | 'aimedAt'> {
  /** What lies over the middle of the table for a moment. */
  readonly children: ReactNode;
}

/** Two fleets, slot against slot. */
export function Field({ children, ...props }: FieldProps): ReactNode {
  const { table, controls } = props;
  const { game, view } = table;
  const { near, far } = controls.pair;
  const crowded = view.bases.length > 2;
  return (
    <div className="battlefield">
      <Fleet key={`far ${far}`} {...props} seat={far} rival={near} facing="down" />
      <div className="front-line" aria-hidden="true">
        <span className={sideOf(table, far)}>
          {crowded && (
            <>
              <Icon name="up" /> {nameOf(table, far)}
            </>
          )}
        </span>
        <em>{view.environment && cardAt(game, view, view.environment.card).title}</em>
        <span className={sideOf(table, near)}>
          {crowded && (
            <>
              <Icon name="down" /> {nameOf(table, near)}
            </>
          )}
        </span>
      </div>
      <Fleet key={`near ${near}`} {...props} seat={near} rival={far} facing="up" />
      {children}
    </div>
  );
}
