/** What the table says in the shop. */

import type { ReactNode } from 'react';
import { capitalise, counted } from '../../../core/words.ts';
import { sayMerged } from '../../../rulesets/pantheon/words.ts';
import { Button } from '../../ui/Button.tsx';
import { isTableEvent } from '../table/effects/chain.ts';
import { Coin, DeedButton } from './DeedButton.tsx';
import { advance, obstacle, saleOf } from './offers.ts';
import { frameOnShow, isSpell, mergeHint, type Place, placesIn, type RunProps, rulesOf } from './spots.ts';
import type { Advice } from './Talk.tsx';
import type { Hands } from './use-controls.ts';

/** How the last fight went, until the player does something else, with a way to see it again. */
export function lastFight(table: RunProps): { readonly words: string; readonly button: ReactNode } | undefined {
  const { frames, view, steering, guide } = table;
  const event = frames.findLast((frame) => frame.event.type === 'fought')?.event;
  if (event?.type !== 'fought' || (view.phase === 'shop' && view.record.actions > 0)) return undefined;
  const { name } = rulesOf(table).content.encounters[event.encounter];
  const left = `${counted(event.lives, 'life', 'lives')} left`;
  const words = {
    won: `You beat ${name}.`,
    drawn: `You tied with ${name}: ${left}.`,
    lost: `You lost to ${name}: ${left}.`,
  };
  const again = (): void => steering?.rewind(frames.findLastIndex((frame) => frame.event.type === 'fight'));
  return { words: words[event.result], button: !guide && <Button onClick={again}>Watch again</Button> };
}

function buttonsFor(hands: Hands, held: Place): ReactNode {
  const { table } = hands;
  const { prices, army } = table.view;
  const { row, index, piece } = held;
  const shift = (by: number, icon: 'back' | 'next', label: string): ReactNode =>
    army[index + by] && <DeedButton {...hands} deed={advance(table, held, index + by)} icon={icon} label={label} />;
  return (
    <>
      {row === 'shop' && (
        <DeedButton {...hands} deed={advance(table, held)} shortcut="b" primary>
          Buy <Coin>{prices.card}</Coin>
        </DeedButton>
      )}
      {row === 'hand' && (
        <DeedButton {...hands} deed={advance(table, held)} shortcut="p" primary>
          {isSpell(table, piece) ? 'Cast' : 'Play'}
        </DeedButton>
      )}
      {(row === 'hand' || row === 'army') && (
        <DeedButton {...hands} deed={saleOf(held)} shortcut="s">
          Sell <Coin>+{prices.sale}</Coin>
        </DeedButton>
      )}
      {row === 'army' && army.length > 1 && (
        <span className="shifts">
          {shift(-1, 'back', 'Move left')}
          {shift(1, 'next', 'Move right')}
        </span>
      )}
      {(row === 'shop' || row === 'enemy') && !table.guide && <Button onClick={hands.controls.putDown}>Close</Button>}
    </>
  );
}

function adviseOnHeld(hands: Hands, held: Place): Advice {
  const { table, controls } = hands;
  const { row, piece, spot } = held;
  const { title, text, look } = table.game.cards[piece.card];
  const { light, note } = controls.offers.get(spot) ?? {};
  const kin = [look?.family, look?.tier && `tier ${look.tier}`].filter(Boolean).join(', ');
  const hint = row === 'enemy' ? undefined : mergeHint(table, piece, row !== 'shop')?.long;
  return {
    card: piece.card,
    prompt: (
      <>
        {piece.merged && 'Merged '}
        {title} {!isSpell(table, piece) && `${piece.stats[0]}/${piece.stats[1]}`} <small>{capitalise(kin)}</small>
      </>
    ),
    refusal: light === undefined ? note : undefined,
    detail: [
      text || 'It has no ability.',
      piece.merged && sayMerged(rulesOf(table).content.catalogue.cards[piece.card]),
      hint,
    ]
      .filter(Boolean)
      .join(' '),
    buttons: buttonsFor(hands, held),
  };
}

/** The first thing that is worth doing. */
export function nextStep(table: RunProps): 'play' | 'buy' | 'fight' {
  const usable = (place: Place): boolean => obstacle(table, advance(table, place)) === undefined;
  if (placesIn(table.view, 'hand').some(usable)) return 'play';
  return placesIn(table.view, 'shop').some(usable) ? 'buy' : 'fight';
}

const STEPS = {
  play: ['Play a card from your hand', 'Press it, or drag it into your army.'],
  buy: ['Buy a card from the shop', 'Press one to read it, or drag it into your army.'],
  fight: ['Arrange your army, then fight', 'It attacks from left to right. Move a card, and watch the odds.'],
} as const;

export function adviseInShop(hands: Hands): Advice {
  const { table, controls } = hands;
  const { game, view, activity, frames } = table;
  const { held, warning, refusal } = controls;
  const event = frameOnShow(table)?.event;
  if (activity === 'watching' || (event && isTableEvent(event) && event.cause !== null)) {
    const card = (event && isTableEvent(event) && event.cause?.unit.card) ?? false;
    const prompt = frames.findLast(({ text }) => text !== '')?.text;
    return { card: card === false ? undefined : card, prompt, echo: true };
  }
  if (view.choice !== null) {
    const { card, text } = view.choice;
    return { card, prompt: 'Choose one of the lit cards', refusal, detail: `${game.cards[card].title}: ${text}.` };
  }
  if (held !== undefined) return adviseOnHeld(hands, held);
  if (warning !== undefined) {
    const buttons = (
      <>
        <Button kind="primary" onClick={controls.fight}>
          Fight anyway
        </Button>
        <Button onClick={controls.putDown}>Not yet</Button>
      </>
    );
    return { prompt: 'Fight now?', refusal: warning, buttons };
  }
  const [prompt, how] = STEPS[nextStep(table)];
  const { words, button } = lastFight(table) ?? {};
  const last = view.path.length === view.route.length ? 'This is the last boss: only a win will do.' : undefined;
  return {
    prompt,
    refusal,
    detail: refusal ? undefined : [words, last].filter(Boolean).join(' ') || how,
    buttons: button,
  };
}
