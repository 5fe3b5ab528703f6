/** The top of the report: the verdict, the key figures, and the findings. */
import { counted, series } from '../core/words.ts';
import { sayChanges } from './change-section.ts';
import { matchCount, points, reach, share } from './figures.ts';
import type { Finding } from './finding.ts';
import { comebacksOf } from './flow-sections.ts';
import { type Html, html } from './html.ts';
import type { Subject } from './subject.ts';

function verdictOf(findings: readonly Finding[]): string {
  const faults = findings.filter(({ level }) => level === 'fix').length;
  const looks = findings.length - faults;
  if (findings.length === 0) return 'No problems found.';
  return `${series([...(faults > 0 ? [`${counted(faults, 'thing')} to fix`] : []), ...(looks > 0 ? [`${faults > 0 ? looks : counted(looks, 'thing')} worth a look`] : [])])}.`;
}

function tiles(subject: Subject): Html[] {
  const { balance, survey } = subject;
  const accused = balance.cards.filter(({ verdict }) => verdict !== 'ok').length;
  const comebacks = comebacksOf(subject);

  const figures = [
    [
      'cards',
      `${accused.toLocaleString('en-US')} of ${balance.cards.length.toLocaleString('en-US')}`,
      'cards are clearly too strong or weak',
    ],
    [
      'seats',
      share(survey.seats[0].value),
      survey.seats.length > 1 ? 'win rate for the first player' : 'of matches are won',
    ],
    ['length', counted(survey.length.median, 'turn'), 'in a typical match'],
    comebacks
      ? ['comebacks', share(comebacks.value), 'of players behind at halfway win']
      : ['draws', share(survey.draws.value), 'are drawn'],
  ];
  return figures.map(([id, figure, label]) => html`<li><a href="#${id}"><b>${figure}</b> ${label}</a></li>`);
}

export function masthead(subject: Subject, findings: readonly Finding[]): Html {
  const { game, mode, balance } = subject;
  const fan = [1, 0, 2].flatMap((rank) => (rank < balance.cards.length ? subject.picture(balance.cards[rank].id) : []));
  return html`<header><div class="page"><div class="heading"><div><p class="eyebrow">Balance report${game.modes.length > 1 && ` · ${mode.name}`}</p>
    <h1>${game.title}</h1><p class="verdict">${verdictOf(findings)}</p>
    <p>From ${matchCount(balance.games + subject.survey.games)}, played by the <b>${balance.bot}</b> bot.</p></div>
    <div class="fan">${fan}</div></div><ul class="tiles">${tiles(subject)}</ul></div></header>`;
}

function findingItem(subject: Subject, { level, title, evidence, advice, section, cards = [] }: Finding): Html {
  const pictures = cards.map(
    ([id, caption]) =>
      html`<li>${subject.picture(id)}<span><span class="unseen">${subject.card(id).title} </span>${caption}</span></li>`,
  );
  return html`<li class="finding ${level}"><div><p class="level">${level === 'fix' ? 'Fix' : 'Worth a look'}</p>
    <h3><a href="#${section}">${title}</a></h3><p>${evidence}</p><p><b>What to do:</b> ${advice}</p></div>
    ${cards.length > 0 && html`<ul class="lineup">${pictures}</ul>`}</li>`;
}

export function summary(subject: Subject, findings: readonly Finding[], command?: string): Html {
  const { margin, precision, bot, seed, against } = subject.balance;
  const clean = html`<p class="answer">No card is clearly too strong or too weak, no seat has a real advantage, and every match came to an end.</p>`;
  return html`<section id="summary" class="summary" aria-labelledby="summary-title"><h2 id="summary-title">In short</h2>
    ${against && html`<p class="edit"><a href="#changes">Since the old version</a><br>${sayChanges(against)}</p>`}
    ${findings.length === 0 ? clean : html`<ul class="findings">${findings.map((finding) => findingItem(subject, finding))}</ul>`}
    <dl class="basis"><div><dt>How sure is this?</dt><dd>Each card is measured to within ${reach(precision)} of win rate. It is called too strong or weak only when
      it is more than ${points(margin)} from average and luck cannot explain that.</dd></div>
    <div><dt>Who played?</dt><dd>The ${bot} bot, in every seat${subject.survey.bot !== bot && ` (and the ${subject.survey.bot} bot for the questions about whole matches)`}. People may find tricks that it misses, so play your changes too.</dd></div>
    <div><dt>To get this report again</dt><dd>${command === undefined ? html`Use the seed <code>${seed}</code>.` : html`The seed was <code>${seed}</code>. <code class="command">${command.split(/( +)/).map((word) => (word.trim() === '' ? word : html`<span>${word}</span>`))}</code>`}</dd></div></dl></section>`;
}
