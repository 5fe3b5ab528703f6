export const CHART_STYLE = `
.strong { --tone: #b3261e; --tint: #fbe6e2 } .weak { --tone: #17519f; --tint: #e1ecfb }
.unsure { --tone: #7d5410; --tint: #fbf0d3 } .ok, .close { --tint: #eeebf3 } .ok { --tone: #4a4360 }
.mark { width: .9em; height: .9em; fill: var(--tone); flex: none }
.badge { display: inline-flex; align-items: center; gap: .3em; padding: .1em .6em; border-radius: 1em; background: var(--tint); color: var(--tone); font-size: .875rem; font-weight: 700; white-space: nowrap }
.key { display: flex; flex-wrap: wrap; gap: .4rem 1.5rem; color: var(--soft); font-size: .9375rem }
.key li { display: flex; align-items: center; gap: .5rem }
.key i { flex: none; width: 1.75rem; height: .9rem }
.swatch, .band { background: #dff1e2; border-inline: 1px dashed #5c9a6b }
.sample, .whisker { border-inline: 2px solid; background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat }

.range { display: grid; grid-template: "label track reading" / minmax(0, 5fr) minmax(0, 6fr) 11rem; column-gap: 1.25rem; align-items: center; border-top: 1px solid var(--line) }
.range .label { grid-area: label; padding: .4rem 0 }
.reading { grid-area: reading; display: grid; grid-template-columns: auto 1fr; justify-items: end; align-items: center; gap: 0 .5rem; padding: .3rem 0; white-space: nowrap }
.reading b { font-size: 1.1875rem; color: var(--tone) }
.reading small { grid-column: 1 / -1; justify-self: start }
.track { grid-area: track; position: relative; align-self: stretch; min-height: 1.75rem; color: var(--tone) }
.track > i, .trough > i { position: absolute; top: 0; bottom: 0; margin-block: auto }
.zero { border-left: 1px solid #6f8a76 }
.stem { height: .55rem; background: currentColor; opacity: .2 }
.whisker { height: .8rem }
.dot { height: 1.1rem; font-size: 1.22rem; translate: -50%; display: flex; stroke: #fff }
.axis { position: sticky; top: 2.75rem; z-index: 2; background: #fff; border: 0; font-size: .875rem }
.axis .track { height: 2.9rem; color: var(--soft); white-space: nowrap }
.ends { display: flex; justify-content: space-between; padding-top: .15rem }
.tick { position: absolute; bottom: .15rem; translate: -50% }
.gap { padding: 1rem; text-align: center; background: var(--paper); color: var(--soft) }

.bars { display: grid; gap: .8rem }
.above .bars { display: block; columns: 24rem; column-gap: 2.5rem } .above .bars li { break-inside: avoid; padding-bottom: .8rem }
.bars li { display: grid; grid-template-columns: 1fr auto; gap: .2rem .75rem; align-items: baseline }
.amount { white-space: nowrap } .amount b { font-size: 1.1875rem; margin-left: .35rem }
.trough { grid-column: 1 / -1; position: relative; height: 1.1rem; background: #eeebf3; border-radius: .3rem }
.fill { background: #a08fe0; border-radius: .3rem 0 0 .3rem }
.trough .even { top: -.25rem; bottom: -.25rem; border-left: 2px dashed var(--soft) }
.panel .histogram { display: flex; justify-content: center; align-items: end; gap: 2px; height: 8rem; margin: 2.25rem .5rem 1.6rem; border-bottom: 1px solid var(--soft) }
.histogram i { flex: 1; max-width: 4rem; position: relative; background: #a08fe0; border-radius: 3px 3px 0 0; font: normal .875rem/1.5 "Atkinson Hyperlegible Next", sans-serif }
.histogram i > * { position: absolute; left: 50%; translate: -50%; white-space: nowrap }
.histogram b { bottom: 100% } .histogram span { top: 100%; color: var(--soft) }
.panel .under { margin-top: 0; text-align: center; color: var(--soft); font-size: .875rem }

.scatter { padding: 1.5rem .5rem 2.75rem 2.5rem }
.scatter svg { display: block; width: 100%; height: 20rem; overflow: visible; font-size: .875rem; fill: var(--soft) }
.scatter use { fill: var(--tone); stroke: #fff }
.zone { fill: #dff1e2 } .grid { stroke: var(--line) } .nil { stroke: #6f8a76 }
.trend { stroke: var(--violet); stroke-width: 2; stroke-dasharray: 6 5 }
.name { fill: var(--ink); font-weight: 700; stroke: #fff; stroke-width: 4; paint-order: stroke; stroke-linejoin: round }
.matrix th, .matrix td { border: 0; padding: 2px; font-size: .875rem; line-height: 1.2 }

.matrix th[scope=col] + th { text-align: center; padding-inline: .3rem; min-width: 4.25rem }
.matrix th:first-child { padding-right: .4rem; position: sticky; left: 0; background: #fff }
.matrix thead th:first-child { font-weight: 400; color: var(--soft) }
.cell { display: grid; place-content: center; min-width: 3.6rem; height: 2.9rem; border-radius: .4rem; text-align: center; white-space: nowrap; font-size: 1rem; background: var(--tint, none); color: var(--tone, var(--ink)) }

@media screen and (max-width: 46rem) {

  .range { grid-template: "label reading" "track track" / minmax(0, 1fr) auto; column-gap: .6rem; padding-bottom: .5rem }
  .reading { grid-template-columns: auto; gap: 0 }
  .reading small { justify-self: end }
  .axis { padding: 0 }
}
@media print { .axis { position: static } }
`;
