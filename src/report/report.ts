/** Needs no Node API. */
import { cardsSection, strongerSection } from './cards-section.ts';
import { changeSection } from './change-section.ts';
import { dominatedSection, idleSection, loopsSection } from './fault-sections.ts';
import { findingsOf } from './findings.ts';
import { comebacksSection, drawsSection, lengthSection, seatsSection, skillSection } from './flow-sections.ts';
import { Html, html } from './html.ts';
import { MARKS, type Section } from './parts.ts';
import { scoreSection } from './score-section.ts';
import { CHART_STYLE } from './style-charts.ts';
import { PAGE_STYLE } from './style-page.ts';
import { type ReportInput, Subject } from './subject.ts';
import { masthead, summary } from './summary.ts';
import { matchupsSection, pairsSection, tribesSection } from './team-sections.ts';
import { valueSection } from './value-section.ts';

/** The page runs no script and loads nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

const CHAPTERS: Readonly<Record<string, readonly ((subject: Subject) => Section)[]>> = {
  Cards: [cardsSection, valueSection, scoreSection, strongerSection, pairsSection, matchupsSection],
  Matches: [seatsSection, skillSection, lengthSection, comebacksSection, drawsSection],
  Mistakes: [loopsSection, idleSection, dominatedSection],
};

/** A run has no opponent to come back against, and no deal in which two cards could meet by chance. */
const SOLO_CHAPTERS: typeof CHAPTERS = {
  ...CHAPTERS,
  Cards: [cardsSection, valueSection, scoreSection, strongerSection, tribesSection],
  Matches: [seatsSection, skillSection, lengthSection, drawsSection],
};

function panel({ id, title, answer, body, wide }: Section): Html {
  return html`<section id="${id}" class="panel${wide && ' wide'}${!body && ' bare'}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2><p class="answer">${answer}</p>${body}</section>`;
}

/** Sections with nothing to show share a row at the end. */
function panels(sections: readonly Section[]): Html[] {
  const rows = [sections.filter(({ body }) => body), sections.filter(({ body }) => !body)];
  return rows.map((row) => html`<div class="panels">${row.map(panel)}</div>`);
}

/** The balance report, as one page that holds its own styles, pictures and replays. */
export function reportHtml(input: ReportInput): string {
  const subject = new Subject(input);
  const { against } = input.balance;
  const findings = findingsOf(subject);
  const chapters = Object.entries(input.survey.seats.length === 1 ? SOLO_CHAPTERS : CHAPTERS).map(([name, makers]) => ({
    name,
    sections: makers.map((make) => make(subject)),
  }));
  if (against !== undefined) chapters.unshift({ name: 'Your edit', sections: [changeSection(subject, against)] });
  const links = chapters.map(({ name }, at) => html`<li><a href="#chapter-${at}">${name}</a></li>`);
  const body = html`${masthead(subject, findings)}
    <nav aria-label="Contents"><ul class="page"><li><a href="#summary">In short</a></li>${links}</ul></nav>
    <main class="page">${summary(subject, findings, input.command)}
    ${chapters.map(({ name, sections }, at) => html`<p class="chapter" id="chapter-${at}">${name}</p>${panels(sections)}`)}</main>`;
  return html`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width,initial-scale=1"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${input.game.title}: balance report</title><style>${new Html(PAGE_STYLE + CHART_STYLE + (input.fontCss ?? ''))}</style></head>
    <body>${body}<footer class="page"><p>Made with Cardwright. Card figures are by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0).
    Set in Cinzel and Atkinson Hyperlegible Next (SIL Open Font License 1.1).</p></footer>
    <svg class="unseen" aria-hidden="true"><defs>${MARKS}${subject.drawings()}</defs></svg></body></html>
  `.markup;
}
