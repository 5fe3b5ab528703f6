import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Piece } from '../../table/pieces/Piece.tsx';
import { adviseInShop, nextStep } from '../advice.tsx';
import { Coin, DeedButton } from '../DeedButton.tsx';
import { StopName } from '../map/Stop.tsx';
import { obstacle } from '../offers.ts';
import { type Entry, Row, Strength } from '../rows/Row.tsx';
import { isSpell, mergeHint, placesIn, presentStop, type RowName, rulesOf, VACANCY } from '../spots.ts';
import { Talk } from '../Talk.tsx';
import type { Hands } from '../use-controls.ts';
import type { Drag } from '../use-drag.ts';
import { Odds } from './Odds.tsx';
import type { Seer } from './use-odds.ts';

interface ShopProps extends Hands {
  readonly drag: Drag | undefined;
  readonly seer: Seer | undefined;
}

/** What a drop on a row would do, or why it would not. */
function dropNotice({ table, drag }: ShopProps, row: RowName): ReactNode {
  if (drag === undefined) return undefined;
  const { card, sale } = table.view.prices;
  const over = drag.over === row;
  const why = over && drag.deed && obstacle(table, drag.deed);
  const buying = drag.from.row === 'shop';
  const unplaced = over && row === 'army' && drag.before === undefined;
  const instead =
    unplaced &&
    (isSpell(table, drag.from.piece) ? 'Drop here to cast it' : 'Your army is full, so it goes to your hand');
  const words =
    why ||
    instead ||
    (buying
      ? row === 'hand' && `Drop here to buy for ${card} gold`
      : row === 'shop' && `Drop here to sell for ${sale} gold`);
  return (
    words && (
      <span className="drop" data-over={over} data-refused={!!why}>
        {words}
      </span>
    )
  );
}

/** Between fights: the coming enemy and the odds, the army, the hand, and the cards for sale. */
export function Shop(props: ShopProps): ReactNode {
  const { table, controls, drag, seer } = props;
  const hands = { table, controls };
  const { view, activity } = table;
  const { army, hand, shop, prices, tier, frozen, enemyRelics } = view;
  const { armyLimit } = rulesOf(table).content.terms;
  const entriesOf = (row: RowName): Entry[] =>
    placesIn(view, row).map((place) => ({
      ...place,
      hint: row === 'enemy' ? undefined : mergeHint(table, place.piece, row !== 'shop'),
      role:
        drag?.from.spot === place.spot
          ? 'dragged'
          : row === 'army' && place.index >= (drag?.before ?? Infinity)
            ? 'displaced'
            : undefined,
    }));
  const rowOf = (name: RowName, empty?: string | false) => ({
    name,
    art: table,
    controls,
    entries: entriesOf(name),
    draggable: name !== 'enemy' && activity !== 'watching' && view.choice === null,
    notice: dropNotice(props, name) || (empty && <span className="vacant">{empty}</span>),
  });
  const vacancy = army.length < armyLimit && (
    <li data-spot={VACANCY} data-role={drag?.before === army.length ? 'subject' : undefined}>
      <Piece spot={VACANCY} className="monster vacancy" label="Empty place" controls={controls}>
        <Icon name="plus" />
      </Piece>
    </li>
  );
  const relics = enemyRelics.length > 0 && <span>{counted(enemyRelics.length, 'relic')}</span>;
  return (
    <>
      <Row
        {...rowOf('enemy')}
        label="Enemy"
        heading={<StopName stop={presentStop(view)} />}
        aside={
          <>
            {relics}
            <Strength pieces={view.enemy} />
          </>
        }
      />
      <div className="brink plate" data-keys>
        <Odds table={table} seer={seer} />
        <DeedButton
          {...hands}
          deed={{ kind: 'fight' }}
          shortcut="e"
          icon="swords"
          primary={nextStep(table) === 'fight'}
        >
          Fight
        </DeedButton>
      </div>
      <Row
        {...rowOf('army')}
        label="Your army"
        heading="Your army"
        aside={
          <>
            <span>
              {army.length} of {armyLimit} cards
            </span>
            <Strength pieces={army} />
          </>
        }
        last={vacancy}
      />
      <Row {...rowOf('hand', hand.length === 0 && 'Cards that you buy wait here')} label="Your hand" heading="Hand" />
      <Talk table={table} {...adviseInShop(hands)} />
      <Row
        {...rowOf('shop', shop.length === 0 && 'Sold out')}
        label="For sale"
        heading={`${frozen ? 'Frozen shop' : 'Shop'}, tier ${tier}`}
        aside={
          <span>
            <Coin>{prices.card}</Coin> a card
          </span>
        }
      >
        <div className="counter" data-keys data-frozen={frozen}>
          <DeedButton {...hands} deed={{ kind: 'reroll' }} shortcut="r" icon="reroll">
            Reroll <Coin>{prices.reroll}</Coin>
          </DeedButton>
          <DeedButton {...hands} deed={{ kind: 'freeze' }} shortcut="f" icon="snow">
            {frozen ? 'Thaw' : 'Freeze'}
          </DeedButton>
          <DeedButton {...hands} deed={{ kind: 'raise' }} shortcut="t" icon="up">
            {prices.raise === null ? (
              'Top tier'
            ) : (
              <>
                Tier {tier + 1} <Coin>{prices.raise}</Coin>
              </>
            )}
          </DeedButton>
        </div>
      </Row>
    </>
  );
}
