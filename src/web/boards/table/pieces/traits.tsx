import type { ReactNode } from 'react';
import { KEYWORD_LIST } from '../../../../abilities/keywords.ts';
import type { UnitView } from '../../../../abilities/perspective/view.ts';
import { hitChanges } from '../../../../abilities/text/hit-words.ts';
import type { Card } from '../../../../core/cards.ts';
import { capitalise } from '../../../../core/words.ts';

export interface Trait {
  readonly word: string;
  readonly summary: string;
}

const STUN = 'Cannot attack until the stun wears off.';
const SILENCE = 'Has lost its abilities and keywords.';
const TERMS: readonly Trait[] = [
  ...KEYWORD_LIST,
  { word: 'stun', summary: 'A stunned card cannot attack.' },
  { word: 'silence', summary: 'A silenced card loses its abilities and keywords.' },
];

/** The words in a card's text that need explaining. */
export function termsIn({ text }: Pick<Card, 'text'>, terms: readonly Trait[] = TERMS): Trait[] {
  return terms.filter(({ word }) => new RegExp(`\\b${word}\\b`, 'i').test(text));
}

/** What is true of a card in play now. */
export function traitsOn({ keywords, stunned, silenced, record }: UnitView): Trait[] {
  return [
    ...(stunned ? [{ word: 'stunned', summary: STUN }] : []),
    ...(silenced ? [{ word: 'silenced', summary: SILENCE }] : []),
    ...KEYWORD_LIST.filter(({ word }) => keywords.includes(word)),
    ...hitChanges(record),
  ];
}

const SPIRAL = 'M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0';
const BARRED = 'M12 4a8 8 0 1 0 .01 0M6.5 6.5l11 11';
const OUTLINES: Readonly<Record<string, string>> = {
  cleave: 'M3 15C7 5 17 5 21 15M12 7.5V20M5 13l-1 6M19 13l1 6',
  reborn: 'M12 11a3.5 4 0 1 1 .01 0M12 11v10M6.5 14h11',
  charge: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  taunt: 'M5 20V5h3.5v3.5h2V5h3v3.5h2V5H19v15zM12 20v-5',
  shield: 'M12 3q4 2.5 8 2.5C20 13 18 18 12 21 6 18 4 13 4 5.5q4 0 8-2.5z',
  poison: 'M8 20v-3.5a7.5 7.5 0 1 1 8 0V20zM9.3 11h.01M14.7 11h.01',
  lifesteal: 'M12 20C-2 11 6 0 12 7.5 18 0 26 11 12 20z',
  trample: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  windfury: 'M3 9h11a3 3 0 1 0-3-3M3 15h15a3 3 0 1 1-3 3',
  rush: 'M4 6l6 6-6 6M13 6l6 6-6 6',
  stealth: 'M2 12q10-11 20 0-10 11-20 0zM4 20L20 4',
  pacifist: 'M6 21V4h12l-3 4.5 3 4.5H6',
  asleep: 'M4 10h8l-8 9h8M15 5h5l-5 6h5',
  stun: SPIRAL,
  stunned: SPIRAL,
  silence: BARRED,
  silenced: BARRED,
  merged: 'M12 4l2.4 5.2 5.6.7-4.1 3.8 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7z',
  armed: 'M19 5v4L9 19l-4-4L15 5zM6 4v6M3 7h6',
  weakened: 'M19 5v4L9 19l-4-4L15 5zM3 7h6',
  armored: 'M8 4q4 4 8 0l5 3-3 4v9H6v-9L3 7z',
  exposed: 'M8 4q4 4 8 0l5 3-3 4v9H6v-9L3 7zM13 7l-3 5 4 3-2 5',
  resist: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM8 12h8',
  retaliation: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  repair: 'M12 5v14M5 12h14',
  mitigation: 'M3 18a9 9 0 0 1 18 0zM12 4v1M5 6l1 1M19 6l-1 1',
  assemble: 'M6 3h12L6 21h12z',
  flagship: 'M4 19L3 7l5.5 4L12 4l3.5 7L21 7l-1 12z',
  mercenary: 'M5 11l7-6 7 6M5 19l7-6 7 6',
  ability: 'M13 3L6 13h6l-1 8 7-10h-6z',
  target: 'M12 6a6 6 0 1 0 .01 0M12 2v7M12 15v7M2 12h7M15 12h7',
  picked: 'M5 13l5 5 9-11',
  ready: 'M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9 15l-5 5',
};

/** Decoration: the same word is always within reach as text. */
export function Badge({ word }: { readonly word: string }): ReactNode {
  return (
    <svg className="icon badge" data-word={word} viewBox="-3 -3 30 30" aria-hidden="true">
      <path d={OUTLINES[word] ?? OUTLINES.ability} />
    </svg>
  );
}

export function Glossary({ traits }: { readonly traits: readonly Trait[] }): ReactNode {
  return traits.map(({ word, summary }) => (
    <span key={word} className="term">
      <Badge word={word} />
      <span>
        <strong>{capitalise(word)}:</strong> {summary}
      </span>
    </span>
  ));
}
