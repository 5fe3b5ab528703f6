import { groupBy } from '../core/tally.ts';
import { counted } from '../core/words.ts';
import type { CardChange, CardEdit, Comparison } from '../lab/balance/types.ts';
import { endsOf } from './cards-section.ts';
import { type RangeRow, rangeChart } from './charts.ts';
import { signed, signedRange, someOf } from './figures.ts';
import { html } from './html.ts';
import { folded, note, type Section, table } from './parts.ts';
import type { Subject } from './subject.ts';

const MOST_NAMED = 12;

const sayEdit = ({ column, from, to }: CardEdit): string =>
  `${column}: ${String(from ?? '') || 'none'} → ${String(to ?? '') || 'none'}`;

/** What moved, in a sentence. */
export function sayChanges({ cards }: Comparison): string {
  const moved = (sign: number): string[] =>
    cards
      .filter(({ sure, change }) => sure && sign * change > 0)
      .sort((a, b) => sign * (b.change - a.change))
      .map(({ name, change }) => `${name} (${signed(change)})`);
  const parts = [['Stronger now', moved(1)] as const, ['Weaker now', moved(-1)] as const].filter(
    ([, names]) => names.length > 0,
  );
  if (parts.length === 0) return 'No card’s impact clearly moved.';
  return parts.map(([way, names]) => `${way}: ${someOf(names, 4)}.`).join(' ');
}

export function changeSection(subject: Subject, against: Comparison): Section {
  const { cards, added, removed, edited } = against;
  const edits = groupBy(edited, ({ id }) => id);
  const shown = cards.filter(({ id, sure }) => sure || edits.has(id));
  const rowOf = (card: CardChange): RangeRow => {
    const { id, name, before, change, sure } = card;
    const what = edits.get(id)?.map(sayEdit).join(' · ') ?? 'Not edited';
    return {
      ...card,
      value: change,
      standing: sure ? (change > 0 ? 'strong' : 'weak') : 'ok',
      label: html`<div class="brief">${subject.picture(id, 'compact')}<div><b>${name}</b><small>${what}</small>
        <small class="rules">Impact was ${signed(before)}, now ${signed(before + change)}</small></div></div>`,
      reading: html`<b>${signed(change)}</b> <span class="badge">${sure ? (change > 0 ? 'Stronger' : 'Weaker') : 'Not clear'}</span>
        <small>${signedRange(card)}</small>`,
    };
  };
  const rows = endsOf(shown, rowOf);
  const tokens = edited.filter(({ id }) => subject.card(id).copies === 0);
  const lists = {
    Added: added.map((id) => subject.card(id).title),
    Removed: removed,
    'Tokens edited': tokens.map((edit) => `${subject.card(edit.id).title} (${sayEdit(edit)})`),
  };
  const everyRow = shown.map((card) => [card.name, signed(card.before), signed(card.change), signedRange(card)]);
  return {
    id: 'changes',
    title: 'What your edit changed',
    wide: true,
    answer: sayChanges(against),
    body: [
      Object.entries(lists).map(
        ([label, names]) => names.length > 0 && html`<p><b>${label}:</b> ${someOf(names, MOST_NAMED)}.</p>`,
      ),
      rows.length > 0 && rangeChart(rows, 0, ['fell', 'rose']),
      rows.length < shown.length &&
        folded('Every change', table('Every change', ['Card', 'Before', 'Change', 'Likely range'], everyRow)),
      note(
        `Both versions played the same deals, so little of the difference is luck. ${counted(cards.length - shown.length, 'unedited card')} did not clearly move.`,
      ),
    ],
  };
}
