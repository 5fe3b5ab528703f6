import type { CSSProperties, ReactNode } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { CardImpact } from '../../../lab/balance/types.ts';
import { signed, signedRange } from '../../../report/figures.ts';
import type { Standing } from '../../../report/subject.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { usePages } from '../../ui/use-pages.tsx';
import { cardLink } from '../ui/card-link.ts';
import type { Desk } from './desk.ts';
import type { Measured } from './lab.ts';
import { sayImpact } from './wording.ts';

const HEADINGS: Readonly<Record<Standing, readonly [title: string, icon: IconName, meaning: string]>> = {
  strong: ['Too strong', 'up', ''],
  weak: ['Too weak', 'down', ''],
  unsure: ['Too close to call', 'gauge', 'Not shown to be unfair, but not yet cleared.'],
  ok: ['Fair', 'check', ''],
};

/** The chart spans at least this many margins each way. */
const LEAST_SPAN = 3;

/** The card's range against the fair zone. The figures beside it say the same. */
function Bar({
  card,
  margin,
  span,
}: {
  readonly card: CardImpact;
  readonly margin: number;
  readonly span: number;
}): ReactNode {
  const at = (value: number): string => `${50 + 50 * Math.max(-1, Math.min(1, value / span))}%`;
  const places = { '--fair': at(-margin), '--low': at(card.low), '--high': at(card.high), '--at': at(card.impact) };
  return <span className="impact-bar" style={places as CSSProperties} />;
}

interface GroupProps extends Desk {
  readonly measured: Measured;
  readonly standing: Standing;
  readonly cards: readonly CardImpact[];
  /** Whether each card that is out of line offers a fix of its own. */
  readonly fixable: boolean;
}

/** The cards that share a verdict. */
export function Group({
  state,
  good,
  lab,
  noun,
  blockedBy,
  measured,
  standing,
  cards,
  fixable,
}: GroupProps): ReactNode {
  const [title, icon, meaning] = HEADINGS[standing];
  const { shown, pager } = usePages(cards, `cards that are ${title.toLowerCase()}`);
  const { balance } = measured;
  const { game, pictures } = measured.good;
  const { margin } = balance;
  const span = balance.cards.reduce(
    (most, { impact }) => Math.max(most, Math.abs(impact) + margin),
    LEAST_SPAN * margin,
  );
  return (
    <section className="balance-group" data-standing={standing} aria-label={title}>
      <h3>
        <Icon name={icon} /> {title}{' '}
        <small>
          ({cards.length}) {meaning}
        </small>
      </h3>
      <ul>
        {shown.map((card) => {
          const index = game.cards.findIndex(({ id }) => id === card.id);
          const now = good.game.cards.find(({ id }) => id === card.id);
          return (
            <li key={card.id}>
              <a className="impact-card" href={cardLink(state.id, now ?? { row: 0 })} title="Show it in the grid">
                <Card face={faceOf(game, pictures, index)} unhurried />
                <span>
                  <b>{card.name}</b>
                  <small>{sayImpact(card.impact, noun)}</small>
                  {card.stronger?.differs && (
                    <small>
                      With {balance.stronger?.bot} bots the verdict differs: {signed(card.stronger.impact)}
                    </small>
                  )}
                </span>
              </a>
              <span className="impact-figures">
                <Bar card={card} margin={margin} span={span} />
                <span>
                  <b>{signed(card.impact)}</b> <small>({signedRange(card)})</small>
                </span>
              </span>
              {fixable && card.verdict !== 'ok' && (
                <Button
                  aria-label={`Fix only ${card.name}`}
                  blockedBy={blockedBy}
                  onClick={() => lab.tune(good, measured, [card.id])}
                >
                  Fix only this
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {pager}
    </section>
  );
}
