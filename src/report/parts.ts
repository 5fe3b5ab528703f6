/** Pieces that several sections are made of. */
import type { CardIndex } from '../core/ruleset.ts';
import { type Content, type Html, html } from './html.ts';
import type { Standing, Subject } from './subject.ts';

export interface Section {
  readonly id: string;
  readonly title: string;
  /** The answer to the section's question, in a sentence or two. */
  readonly answer: Content;
  readonly body?: Content;
  /** Whether it needs the page's whole width. */
  readonly wide?: boolean;
}

export const STANDINGS: Readonly<Record<Standing, string>> = {
  strong: 'Too strong',
  weak: 'Too weak',
  unsure: 'Not sure',
  ok: 'Fair',
};

/** Each standing has a shape as well as a colour. */
export const MARKS = html`<path id="mark-strong" d="M0-7 7 5H-7z"/><path id="mark-weak" d="M0 7 7-5H-7z"/>
  <path id="mark-unsure" d="M0-6.5 6.5 0 0 6.5-6.5 0z"/><circle id="mark-ok" r="5"/>`;

export function mark(standing: Standing): Html {
  return html`<svg class="mark" viewBox="-8 -8 16 16" aria-hidden="true"><use href="#mark-${standing}"/></svg>`;
}

export function badge(standing: Standing): Html {
  return html`<span class="badge ${standing}">${mark(standing)}${STANDINGS[standing]}</span>`;
}

export const note = (text: Content): Html => html`<p class="note">${text}</p>`;

/** A card's picture, name, numbers and rules. `before` leads the name. */
export function cardBrief(subject: Subject, which: string | CardIndex, before?: Content): Html {
  const { title, text } = subject.card(which);
  return html`<div class="brief">${subject.picture(which, 'compact')}<div><b>${before}${title}</b>
    <small>${subject.numbers(which)}</small>${text !== '' && html`<small class="rules">${text}</small>`}</div></div>`;
}

/** The first cell of each row heads it. It scrolls sideways by itself on a narrow screen. */
export function table(label: string, header: readonly Content[], rows: readonly (readonly Content[])[]): Html {
  const line = ([first, ...rest]: readonly Content[]): Html =>
    html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${rows.map(line)}</tbody></table></div>`;
}

export function folded(summary: string, content: Content): Html {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}
