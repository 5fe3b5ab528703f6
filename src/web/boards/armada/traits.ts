/** Armada's words, and which of them are true of a card now. */
import { KEYWORD_LIST } from '../../../abilities/keywords.ts';
import { ASLEEP } from '../../../abilities/play/unit.ts';
import type { Card } from '../../../core/cards.ts';
import { cardAt, type PieceView } from '../../../rulesets/armada/view.ts';
import { type Trait, termsIn, traitsOn } from '../table/pieces/traits.tsx';
import type { ArmadaProps } from './spots.ts';

const MEANINGS = {
  retaliation: 'Deals that much damage to each ship that hits it.',
  repair: 'Heals that much at the start of its owner’s turn.',
  resist: 'Takes that much off every hit.',
  mitigation: 'A pool that absorbs damage to a base. It does not refill.',
  shield: 'Absorbs that much damage in all, and refills at the start of its owner’s turn.',
  assemble: 'Cannot be played until it has spent that many turns in the hand.',
  stun: 'A stunned ship cannot attack.',
  silence: 'A silenced ship loses its abilities and keywords.',
  asleep: 'It has just arrived, and attacks from its owner’s next turn.',
  ability: 'The ship has one that is still at work. Read its card.',
  flagship: 'Its owner’s own ship. It never enters the scrapyard.',
  mercenary: 'A stronger ship, hired for one duel.',
};

export const termOf = (word: keyof typeof MEANINGS): Trait => ({ word, summary: MEANINGS[word] });

export const BASE_STATS = ['retaliation', 'repair', 'resist', 'mitigation'] as const;

const forShips = ({ word, summary }: Trait): Trait => ({
  word,
  summary: summary.replace('card', 'ship').replace(/owner\.$/, 'owner’s base.'),
});

const TERMS: readonly Trait[] = [
  ...([...BASE_STATS, 'shield', 'assemble', 'stun', 'silence'] as const).map(termOf),
  ...KEYWORD_LIST.filter(({ word }) => word !== 'shield').map(forShips),
];

export const glossaryOf = (card: Pick<Card, 'text'>): Trait[] => termsIn(card, TERMS);

export interface Gauge extends Trait {
  readonly amount?: number;
}

/** For a card in play. */
export function traitsOf({ game, view }: ArmadaProps, piece: PieceView): Gauge[] {
  const card = cardAt(game, view, piece.card);
  const { flags, owner } = piece.record;
  const resting =
    card.look.kind === 'ship' && (flags & ASLEEP) !== 0 && owner === view.active && !piece.keywords.includes('charge');
  const gauges = (['shield', 'resist', 'retaliation', 'repair'] as const).flatMap((word): Gauge[] => {
    const [amount, full] = [piece[word], word === 'shield' ? piece.fullShield : piece[word]];
    const summary = `${word === 'shield' ? `${amount} of ${full} left` : amount}. ${MEANINGS[word]}`;
    return full === 0 ? [] : [{ word, amount, summary }];
  });
  return [
    ...(resting ? [termOf('asleep')] : []),
    ...(card.kind === 'flagship' ? [termOf('flagship')] : card.mercenary ? [termOf('mercenary')] : []),
    ...gauges,
    ...traitsOn(piece).map(forShips),
  ];
}
