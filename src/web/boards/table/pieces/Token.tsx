import './token.css';
import { type ReactNode, useMemo } from 'react';
import type { Catalogue } from '../../../../abilities/ability.ts';
import type { UnitView } from '../../../../abilities/perspective/view.ts';
import { PLAYED, SELF } from '../../../../abilities/triggers.ts';
import { faceOf } from '../../../../art/face.ts';
import { portraitSvg } from '../../../../art/portrait.ts';
import type { Picture } from '../../../../core/looks/picture.ts';
import type { CardIndex } from '../../../../core/ruleset.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Sprite } from '../../../ui/Sprite.tsx';
import type { GameProps } from '../../board.ts';
import { Badge, type Trait } from './traits.tsx';

interface PortraitProps extends GameProps {
  readonly card: CardIndex;
  /** Stands in the card's scenery, in place of its own. */
  readonly picture?: Picture;
}

export function Portrait({ game, pictures, card, picture = pictures.cards[card] }: PortraitProps): ReactNode {
  return useMemo(() => {
    const face = { ...faceOf(game, pictures, card), picture };
    return <Sprite className="portrait" of={face} draw={() => portraitSvg(face)} />;
  }, [game, pictures, card, picture]);
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** A number of a card in play, with an arrow if it has changed. */
export function Gem({
  id,
  value,
  change,
  hurt,
}: {
  readonly id: string;
  readonly value: number;
  readonly change: number;
  /** It could be healed, even if it is no lower than printed. */
  readonly hurt?: boolean;
}): ReactNode {
  const way = change === 0 ? undefined : change > 0 ? 'up' : 'down';
  return (
    <span className="gem" data-stat={id} data-change={way} data-hurt={hurt} data-long={value >= 100}>
      {compact.format(value)}
      {way && <Icon name={way} />}
    </span>
  );
}

/** Whether a card in play has an ability that is still at work. One that ran as the card was played is over. */
export function isWatchful({ silenced }: UnitView, bindings: TokenProps['printed']['bindings']): boolean {
  return !silenced && bindings.some(({ ability }) => ability.moment !== PLAYED || ability.hears !== SELF);
}

interface TokenProps extends GameProps {
  readonly unit: UnitView;
  /** Its card, whose numbers show which of the unit's have changed. */
  readonly printed: Pick<Catalogue['cards'][number], 'title' | 'rarity' | 'numbers' | 'bindings'>;
  readonly traits: readonly Trait[];
}

/** A card in play, cut down to its picture, name, badges, attack and defense. */
export function Token({ unit, printed, traits, ...art }: TokenProps): ReactNode {
  const { title, rarity, numbers, bindings } = printed;
  const words = traits.map(({ word }) => word);
  return (
    <span className="token" data-rarity={rarity} data-traits={words.join(' ')}>
      <span className="token-frame">
        <Portrait {...art} card={unit.card} />
        <span className="token-name">{title}</span>
      </span>
      <span className="badges">
        {[...words, ...(isWatchful(unit, bindings) ? ['ability'] : [])].map((word) => (
          <Badge key={word} word={word} />
        ))}
      </span>
      <Gem id="attack" value={unit.stats[0]} change={unit.stats[0] - numbers[0]} />
      <Gem id="defense" value={unit.stats[1]} change={unit.stats[1] - numbers[1]} hurt={unit.damage > 0} />
    </span>
  );
}
