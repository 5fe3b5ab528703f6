/** The app's violet and gold head a page of paper, which prints well. Every text colour meets WCAG AA on its ground. */
export const PAGE_STYLE = `
:root { --night: #120e1f; --violet: #4b3894; --gold: #f2c661; --paper: #f5f2eb; --ink: #1d1731; --soft: #595170; --line: #e0dae8;
  --display: Cinzel, Georgia, serif; scroll-padding-top: 3.75rem; print-color-adjust: exact; -webkit-text-size-adjust: 100% }
* { box-sizing: border-box; margin: 0 }
body { background: var(--paper); color: var(--ink); font: 1rem/1.45 "Atkinson Hyperlegible Next", system-ui, sans-serif; overflow-wrap: anywhere }
ul { list-style: none; padding: 0 }
a { color: var(--violet); text-underline-offset: .2em }
small { font-size: .875rem; color: var(--soft) }
code { font: .9em ui-monospace, Menlo, Consolas, monospace; background: #1d173112; padding: .1em .3em; border-radius: .3em }
.flag { white-space: nowrap }
.command span { display: inline-block }
:focus-visible { outline: 3px solid #b07a12; outline-offset: 2px }
.page { max-width: 72rem; margin-inline: auto; padding-inline: clamp(.75rem, 3vw, 2rem) }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.face { display: block; aspect-ratio: 63 / 88; flex: none }

header { background: radial-gradient(60rem 24rem at 78% 10%, #41346b, var(--night)) var(--night); color: #d3cae6; padding: 2.25rem 0 1.75rem; overflow: hidden }
.heading { display: flex; justify-content: space-between; align-items: center; gap: 2rem }
.eyebrow, .level, .chapter { font-weight: 700; text-transform: uppercase; letter-spacing: .1em; font-size: .875rem }
.eyebrow { color: var(--gold) }
h1 { font: 700 clamp(2rem, 1.1rem + 3.6vw, 3.75rem)/1.15 var(--display); color: #faf5e9 }
.verdict { font-size: clamp(1.25rem, 1rem + 1vw, 1.75rem); font-weight: 700; color: #faf5e9; margin: .5rem 0 .25rem }
.fan { display: flex; flex: none; padding: 0 1.5rem .75rem 0 }
.fan .face { width: 8.5rem; rotate: -9deg; translate: 1.25rem .6rem; box-shadow: 0 .5rem 1.5rem #0009; border-radius: 5.5% / 4% }
.fan .face:nth-child(2) { rotate: none; translate: none; z-index: 1 }
.fan .face:nth-child(3) { rotate: 9deg; translate: -1.25rem .6rem }
.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem; margin-top: 1.75rem }
.tiles a { display: block; height: 100%; padding: .75rem 1rem; border: 1px solid #e2d0ff33; border-radius: .75rem; background: #1d1731; color: inherit; text-decoration: none }
.tiles a:hover { border-color: var(--gold) }
.tiles b { display: block; font-size: clamp(1.375rem, 1rem + 1.2vw, 1.875rem); line-height: 1.2; color: var(--gold) }
nav { position: sticky; top: 0; z-index: 3; background: #fff; border-bottom: 1px solid var(--line) }
nav ul { display: flex; flex-wrap: wrap; column-gap: clamp(.7rem, 3vw, 2rem) }
nav a { display: block; line-height: 2.75rem; font-weight: 700; text-decoration: none; font-size: clamp(.875rem, 3.8vw, 1rem) }
nav a:hover { box-shadow: inset 0 -3px var(--violet) }

h2 { font: 700 1.375rem/1.25 var(--display) }
h3 { font-size: 1.1875rem; line-height: 1.25 }
.summary { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; margin-top: 2rem }
.summary h2 { font-size: 1.75rem }
.findings, .panels { display: flex; flex-wrap: wrap; gap: 1rem }
.finding, .panel, .edit { flex: 1 1 27rem; min-width: 0; background: #fff; border: 1px solid var(--line); border-radius: .875rem; padding: clamp(.875rem, 2.2vw, 1.5rem) }
.finding { display: flex; flex-wrap: wrap; align-items: center; gap: 1rem 2rem; box-shadow: inset 5px 0 var(--tone); padding-left: clamp(1.125rem, 2.6vw, 1.75rem) }
.finding > div { flex: 1 1 20rem; display: grid; gap: .4rem; align-self: start }
.finding:has(.lineup li + li), .wide { flex-basis: 100% }
.finding:not(:has(.lineup li + li)) > div { flex-basis: 14rem }
.bare { flex-basis: 19rem } .bare h2 { font-size: 1.1875rem } .bare .answer { font-size: 1rem }
.panels + .panels { margin-top: 1rem } .panels:empty { display: none }
.finding h3 a { color: inherit; text-decoration-color: #b9afd0 }
.fix { --tone: #b3261e } .look { --tone: #855600 }
.level { color: var(--tone) }
.lineup { display: flex; gap: .5rem; flex: 0 1 auto; text-align: center; font-weight: 700 }
.lineup li { flex: 0 1 7.75rem; width: 7.75rem; min-width: 0; position: relative }
.lineup .face { width: 100%; margin-bottom: .2rem }
.lineup, .basis > div { min-width: 0 }
.edit a { font-weight: 700 }
.basis { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr)); gap: 1rem 2rem; padding: .5rem .25rem 0 }
dt { font-weight: 700 } dd { color: var(--soft) }
.command { display: block; margin-top: .35rem; padding: .5rem .7rem; background: var(--night); color: #faf5e9; user-select: all }
.chapter { display: flex; align-items: center; gap: 1rem; margin: 2.5rem 0 1rem; color: var(--violet) }
.chapter::after { content: ""; flex: 1; border-top: 1px solid #cbc2dc }
.panel > * + * { margin-top: 1rem }
.panel > .answer { margin-top: .35rem }
.answer { font-size: 1.125rem; max-width: 52rem }
.note { color: var(--soft); font-size: .9375rem; max-width: 52rem }
footer p { margin: 2.5rem 0; color: var(--soft); font-size: .875rem }

.brief { display: flex; align-items: center; gap: .75rem; min-width: 0 }
.brief .face { width: 3.5rem }
.brief .face + .face { margin-left: -1.25rem }
.brief small { display: block; line-height: 1.3 }
.brief p { margin-top: .25rem }
.brief .rules { color: var(--ink) }
.rank { color: var(--soft); font-weight: 400 }
.items > li { padding: .875rem 0; border-top: 1px solid var(--line) }
.versus { display: grid; grid-template-columns: 1fr 13rem 1fr; gap: .5rem 1.5rem; align-items: center }
.versus > p { text-align: center } .versus > p small { display: block }
.beside, .above { display: grid; gap: 1.25rem 2.5rem; grid-template-columns: minmax(0, 1fr) }
.beside { grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); align-items: center }
.items .beside { align-items: start } .items .beside > div > * + * { margin-top: .6rem }
.story { background: var(--paper); border-radius: .75rem; padding: 1rem }
.story ol { padding-left: 1.5rem }
.button { display: inline-block; padding: .65rem 1.1rem; border-radius: .6rem; background: var(--gold); color: #2a1a02; font-weight: 700; text-decoration: none }
.button:hover { background: #ffe7a6 }
summary { padding: .65rem 0; color: var(--violet); font-weight: 700; cursor: pointer }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%; overflow-wrap: normal }
th, td { padding: .35rem .6rem; text-align: left; border-bottom: 1px solid var(--line) }

@media screen and (max-width: 46rem) {
  header { padding: 1.5rem 0 1rem }
  .fan { display: none }
  .tiles { grid-template-columns: 1fr 1fr; gap: .5rem; margin-top: 1.25rem }
  .tiles a { padding: .6rem .75rem }
  .versus { grid-template-columns: 1fr }
  .versus > p { text-align: left; padding-left: 4rem }
}
@page { margin: 12mm }
@media print {
  :root { font-size: 11px }
  body { background: none }
  nav, .button { display: none }
  header { border-radius: 1rem }
  .findings, .panels { display: block }
  .finding, .panel { margin-bottom: 1rem }
  li, .panel:not(:has(.ranges, .items)), .basis { break-inside: avoid }
  h2, .answer, .chapter, .key, .axis { break-after: avoid }
}
`;
