/** The sections on things that are probably mistakes. */
import { counted, series } from '../core/words.ts';
import type { Dominated } from '../lab/survey/dominated.ts';
import type { IdleAbility } from '../lab/survey/idle.ts';
import type { Loop } from '../lab/survey/loops.ts';
import { barChart } from './charts.ts';
import { matchCount, someOf } from './figures.ts';
import { type Html, html } from './html.ts';
import { cardBrief, folded, note, type Section, table } from './parts.ts';
import type { Subject } from './subject.ts';

const MOST_DRAWN = 10;

function gapOf(subject: Subject, { card, by }: Dominated): string {
  const [worse, better] = [subject.card(card).stats, subject.card(by).stats];
  const differing = subject.game.stats.filter(({ id }) => worse[id] !== better[id]);
  return differing.map(({ id, name }) => `${name} ${worse[id]} against ${better[id]}`).join(', ');
}

export function dominatedSection(subject: Subject): Section {
  const { dominated } = subject.survey;
  const head = { id: 'dominated', title: 'Strictly worse cards' };
  if (dominated.length === 0) return { ...head, answer: 'No card is simply a worse copy of another.' };
  const item = (pair: Dominated): Html =>
    html`<li class="versus">${cardBrief(subject, pair.card)}<p>is worse than<small>${gapOf(subject, pair)}</small></p>${cardBrief(subject, pair.by)}</li>`;
  const rest = dominated
    .slice(MOST_DRAWN)
    .map((pair) => [subject.card(pair.card).title, subject.card(pair.by).title, gapOf(subject, pair)]);
  return {
    ...head,
    wide: true,
    answer: `For ${counted(dominated.length, 'card')}, another has the same rules, no worse number, and at least one better.`,
    body: [
      html`<ul class="items">${dominated.slice(0, MOST_DRAWN).map(item)}</ul>`,
      rest.length > 0 &&
        folded(
          `The other ${rest.length.toLocaleString('en-US')}`,
          table('More strictly worse cards', ['Card', 'Worse than', 'In what'], rest),
        ),
    ],
  };
}

function diagnosis({ reason, chances }: IdleAbility): string {
  const matches = matchCount(chances);
  if (reason === 'unplayed')
    return `Its card was dealt in ${matches} and never played. Check its cost, and any target that it requires.`;
  return reason === 'unstarted'
    ? `Its card was in play in ${matches}, and it never came into effect. Check its trigger, condition and filter.`
    : `Its card was in play in ${matches}. It started, but never had a target that it could change. Check its location, filter and values.`;
}

function abilityTexts({ game }: Subject): ReadonlyMap<string, string> {
  return new Map(game.abilities.map(({ id, text }) => [id, text]));
}

export function idleSection(subject: Subject): Section {
  const { working, idle, unproven } = subject.survey.abilities;
  const head = { id: 'idle', title: 'Abilities that do nothing' };
  const total = working + idle.length + unproven.length;
  if (total === 0) return { ...head, answer: 'These cards have no abilities.' };
  const doubt =
    unproven.length > 0 &&
    note(
      `Not seen to work, but with too few chances to judge: ${someOf(
        unproven.map(({ id }) => id),
        MOST_DRAWN,
      )}.`,
    );
  if (idle.length === 0) {
    const answer =
      working === total
        ? 'None. Every ability was seen to work.'
        : `${working.toLocaleString('en-US')} of ${counted(total, 'ability', 'abilities')} were seen to work.`;
    return { ...head, answer, body: doubt };
  }
  const texts = abilityTexts(subject);
  const holders = ({ cards }: IdleAbility): string =>
    someOf(
      cards.map((card) => subject.card(card).title),
      3,
    );
  const item = (ability: IdleAbility): Html =>
    html`<li class="brief">${subject.picture(ability.cards[0], 'compact')}<div><b><code>${ability.id}</code> on ${holders(ability)}</b>
      <small class="rules">${texts.get(ability.id)}</small><p>${diagnosis(ability)}</p></div></li>`;
  const rest = idle.slice(MOST_DRAWN).map((ability) => [ability.id, holders(ability), diagnosis(ability)]);
  return {
    ...head,
    wide: true,
    answer: `${idle.length.toLocaleString('en-US')} of ${counted(total, 'ability', 'abilities')} never did anything, in sensible play or random play.`,
    body: [
      html`<ul class="items">${idle.slice(0, MOST_DRAWN).map(item)}</ul>`,
      rest.length > 0 &&
        folded(
          `The other ${rest.length.toLocaleString('en-US')}`,
          table('More abilities that do nothing', ['Ability', 'On', 'What was seen'], rest),
        ),
      doubt,
    ],
  };
}

export function loopsSection(subject: Subject): Section {
  const { loops, games } = subject.survey;
  const head = { id: 'loops', title: 'Endless loops' };
  if (loops.found === 0) return { ...head, answer: `None. All ${matchCount(games)} came to an end.` };
  const texts = abilityTexts(subject);
  const item = ({ abilities, rate, bot, replay, steps }: Loop, at: number): Html => {
    const file = `loop-${at + 1}.json`;
    const stall = abilities.length === 0;
    const rules = abilities.slice(0, MOST_DRAWN).map((id) => html`<p><code>${id}</code> ${texts.get(id)}</p>`);
    return html`<li class="beside"><div><h3>${stall ? 'A match that nobody can finish' : `A loop of ${series(abilities.map((id) => `“${id}”`))}`}</h3>
      ${stall ? html`<p>Play ran into the limit on turns or moves.</p>` : rules}
      ${rate.value > 0 ? barChart([{ label: 'Matches cut off', rate }]) : html`<p>No ordinary match met it, but the ${bot} bot did when the abilities were tried out.</p>`}
      <p><a class="button" download="${file}" href="data:application/json;charset=utf-8,${encodeURIComponent(JSON.stringify(replay))}">Save ${file}</a></p>
      ${note(html`Then watch it with <code>cardwright replay ${file}</code>`)}</div>
      <div class="story"><b>${stall ? 'How it ends' : 'How it starts'}</b><ol>${steps.map((step) => html`<li>${step}</li>`)}</ol></div></li>`;
  };
  const more = loops.found > loops.listed.length ? ` These are the commonest ${loops.listed.length}.` : '';
  return {
    ...head,
    wide: true,
    answer: `Found ${counted(loops.found, 'way')} for a match to go on for ever. Such a match is cut off as a draw.${more}`,
    body: html`<ul class="items">${loops.listed.map(item)}</ul>`,
  };
}
