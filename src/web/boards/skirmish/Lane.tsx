import { type ReactNode, useMemo } from 'react';
import type { UnitView } from '../../../abilities/table-view.ts';
import { PLAYED, SELF } from '../../../abilities/triggers.ts';
import { faceOf } from '../../../art/face.ts';
import { portraitSvg } from '../../../art/portrait.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { GameProps } from '../board.ts';
import type { Standing } from './chain.ts';
import { Piece } from './Piece.tsx';
import { fitted, heldSpot, monsterSpot, rulesOf, unitFace, zoneSpot } from './spots.ts';
import { Badge, type Trait, traitsOf } from './traits.tsx';
import type { Controls } from './use-controls.ts';

export function Portrait({ game, pictures, card }: GameProps & { readonly card: CardIndex }): ReactNode {
  const url = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(portraitSvg(faceOf(game, pictures, card)))}`,
    [game, pictures, card],
  );
  return <img className="portrait" src={url} alt="" draggable={false} />;
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

function Gem({
  id,
  value,
  change,
}: {
  readonly id: string;
  readonly value: number;
  readonly change: number;
}): ReactNode {
  const way = change === 0 ? undefined : change > 0 ? 'up' : 'down';
  return (
    <span className="gem" data-stat={id} data-change={way}>
      {compact.format(value)}
      {way && <Icon name={way} />}
    </span>
  );
}

function Token({ unit, traits, ...art }: GameProps & { readonly unit: UnitView; readonly traits: Trait[] }): ReactNode {
  const { title, rarity, numbers, bindings } = rulesOf(art.game).catalogue.cards[unit.card];
  const words = traits.map(({ word }) => word);
  // An ability that ran as the card was played is over, and earns no badge.
  const watchful =
    !unit.silenced && bindings.some(({ ability }) => ability.moment !== PLAYED || ability.hears !== SELF);
  return (
    <span className="token" data-rarity={rarity} data-traits={words.join(' ')}>
      <span className="token-frame">
        <Portrait {...art} card={unit.card} />
        <span className="token-name">{title}</span>
      </span>
      <span className="badges">
        {[...words, ...(watchful ? ['ability'] : [])].map((word) => (
          <Badge key={word} word={word} />
        ))}
      </span>
      <Gem id="attack" value={unit.stats[0]} change={unit.stats[0] - numbers[0]} />
      <Gem id="defense" value={unit.stats[1]} change={unit.damage > 0 ? -1 : unit.stats[1] - numbers[1]} />
    </span>
  );
}

interface SideProps extends GameProps {
  readonly view: SkirmishView;
  readonly seat: Seat;
  readonly controls: Controls;
}

/** One side's monsters, as large as their number allows. */
export function Lane({ view, seat, controls, line, ...art }: SideProps & { readonly line: Standing[] }): ReactNode {
  const own = seat === view.viewer;
  return (
    <div className={`lane ${own ? 'you' : 'them'}`} data-spot={zoneSpot('board', seat)} style={fitted(line.length)}>
      {line.length === 0 && <p className="no-monsters">{own ? 'You have' : 'They have'} no monsters</p>}
      <ul aria-label={own ? 'Your monsters' : 'Their monsters'}>
        {line.map(({ unit, position }) => {
          const spot = monsterSpot(unit.serial);
          const fallen = position === undefined;
          const traits = fallen ? [] : traitsOf(view, seat, position);
          const state = [unit.damage > 0 && `${unit.damage} damage taken`, ...traits.map(({ word }) => word)];
          const label = [describeFace(unitFace(art, unit)).replace(/\.$/, ''), ...state].filter(Boolean).join('. ');
          return (
            <li key={spot} data-spot={spot} data-fallen={fallen} inert={fallen}>
              <Piece spot={spot} className="monster" label={label} controls={controls}>
                <Token {...art} unit={unit} traits={traits} />
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Hand({ view, seat, controls, ...art }: SideProps): ReactNode {
  const hand = view.sides[seat].hand ?? [];
  return (
    <div className="held" data-spot={zoneSpot('hand', seat)} style={fitted(hand.length)}>
      <ul aria-label="Your hand">
        {hand.map((unit, slot) => {
          const face = unitFace(art, unit);
          const spot = heldSpot(slot);
          return (
            <li key={spot} data-spot={spot}>
              <Piece spot={spot} className="card-button" label={describeFace(face)} controls={controls}>
                <Card face={{ ...face, flavor: face.text === '' ? face.flavor : '' }} />
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
