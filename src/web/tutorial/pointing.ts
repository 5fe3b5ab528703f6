/** What the coach needs of the page: where things are, what is picked up, and whether a press did anything. */
import { type RefObject, type SyntheticEvent, useEffect, useState } from 'react';
import type { PARTS } from '../../tutorial/tutorial.ts';

type Selectors = { readonly [Ruleset in keyof typeof PARTS]: Record<(typeof PARTS)[Ruleset][number], string> };
type Root = RefObject<HTMLElement | null>;

const SELECTORS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  armada: {
    hand: '.hold',
    flagship: '.slipway',
    'your ships': '.flotilla.you .formation',
    'their ships': '.flotilla.them .formation',
    'your base': '.flotilla.you .dock',
    'their base': '.flotilla.them .dock',
    you: '.captains.you',
    opponent: '.captains.them',
  },
  fantasy: {
    hand: '.hand',
    queue: '.queue',
    table: '.arena',
    environment: '.environment',
    score: '.scoreboard',
    opponent: '.rival-hand',
  },
  pantheon: {
    shop: '[data-row=shop]',
    hand: '[data-row=hand]',
    army: '[data-row=army]',
    enemy: '[data-row=enemy]',
    odds: '.brink',
    'lives and gold': '.purse',
    map: '.atlas',
  },
  skirmish: {
    hand: '.held',
    'your monsters': '.lane.you',
    'their monsters': '.lane.them',
    you: '.player.you',
    opponent: '.player.them',
  },
} satisfies Selectors;

const HELD = '[aria-pressed=true]';
/** The first of these on the page is the next thing to press. */
const PRESSABLE = [
  '.coach .button',
  '.stat-button',
  '.run-deeds [data-light=ready]',
  '.deeds > .primary',
  '[data-light=target]',
  '[data-offered=true] button',
  '[data-light=ready]',
  '.deeds button',
];

/** Whether a card has been picked up. */
export function useHolding(root: Root): boolean {
  const [holding, setHolding] = useState(false);
  useEffect(() => {
    const element = root.current as HTMLElement;
    const observer = new MutationObserver(() => setHolding(element.querySelector(HELD) !== null));
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['aria-pressed'] });
    return () => observer.disconnect();
  }, [root]);
  return holding;
}

/** Whenever `stage` changes: frames the part, gives the focus to the next thing to press, and brings all into view. */
export function usePointing(root: Root, stage: string, ruleset: string, part: string | undefined): void {
  useEffect(() => {
    const find = (selector?: string): HTMLElement | undefined =>
      (selector && root.current?.querySelector<HTMLElement>(selector)) || undefined;
    const framed = find(part && SELECTORS[ruleset][part]);
    const next = PRESSABLE.map(find).find(Boolean);
    framed?.setAttribute('data-spotlight', '');
    if (!find('dialog[open]')) next?.focus({ preventScroll: true });
    for (const element of [framed, next, find('.coach')]) element?.scrollIntoView({ block: 'nearest' });
    return () => framed?.removeAttribute('data-spotlight');
  }, [root, stage, ruleset, part]);
}

/** Calls `missed` if the press turns out to have changed nothing: not the stage, the card held, or a dialog. */
export function watchPress({ target, currentTarget }: SyntheticEvent<HTMLElement>, missed: () => void): void {
  if ((target as Element).closest('dialog, .controls, .coach')) return;
  const state = (): unknown[] => [
    currentTarget.dataset.stage,
    ...[HELD, 'dialog[open]'].map((selector) => currentTarget.querySelector(selector)),
  ];
  const before = state();
  setTimeout(() => state().every((now, at) => now === before[at]) && missed());
}
