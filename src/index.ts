/** The library: load a game, play or simulate it, open replays, and test a ruleset of your own. */
export { BOT_NAMES, type BotName, chooseMove } from './bots/bots.ts';
export type { Card } from './core/cards.ts';
export {
  type ContractCheck,
  type ContractFailure,
  type ContractOptions,
  checkContract,
} from './core/contract/contract.ts';
export { InputError } from './core/errors.ts';
export { type Game, type Mode, modeOf } from './core/game.ts';
export type { Replay } from './core/replay.ts';
export { below, copyRng, makeRng, pick, type Rng, type Seed, shuffle } from './core/rng.ts';
export type { Deal, GameEvent, Log, Move, Outcome, Ruleset, Seat, Setup, Viewer } from './core/ruleset.ts';
export { rulesetFor, seated } from './core/setup.ts';
export type { Problem } from './core/source.ts';
export { balance } from './lab/balance/balance.ts';
export type { Balance, BalanceOptions, CardImpact, Verdict } from './lab/balance/types.ts';
export { type CardOptions, type Generated, type GenerateOptions, generateCards } from './lab/generate/cards.ts';
export { type GeneratedDeck, generateDeck } from './lab/generate/deck.ts';
export { LADDER_RUNGS, ladderOpponent, type Opponent } from './lab/generate/ladder.ts';
export { type Odds, type OddsOptions, odds } from './lab/odds/odds.ts';
export type { WrittenFight, WrittenUnit } from './lab/odds/read.ts';
export { startWorker, type WorkerOptions, type Working } from './lab/pool/worker.ts';
export { type SimulateOptions, type Simulation, simulate } from './lab/simulate/simulate.ts';
export { survey } from './lab/survey/survey.ts';
export type { Survey, SurveyOptions } from './lab/survey/surveyor.ts';
export { tune } from './lab/tune/tune.ts';
export type { Change, TuneOptions, Tuning } from './lab/tune/types.ts';
export { dealForPerson } from './match/deal.ts';
export { type Frame, Match, type MatchOptions } from './match/match.ts';
export { type OpenedReplay, openReplay, replayFrames } from './match/replay-file.ts';
export type { PrintOptions } from './print/options.ts';
export type { Printed, PrintedFiles, PrintedPdf } from './print/press.ts';
export { printPdf, printPngs, printTabletop } from './print/print.ts';
export {
  getTrophyInfo,
  getTrophyStats,
  type TrophyInfo,
  type TrophyOptions,
  unlockRandomTrophy,
  unlockTrophy,
} from './profile/trophies/calls.ts';
export type { Deed, Trophy, TrophyStats, Unlock } from './profile/trophies/trophy.ts';
export { unlockScreen } from './profile/trophies/words.ts';
export { reportCsv } from './report/csv.ts';
export { reportFonts } from './report/fonts.ts';
export { reportHtml } from './report/report.ts';
export type { ReportInput } from './report/subject.ts';
export type { ArmadaCard } from './rulesets/armada/card.ts';
export { flagshipCode, readFlagshipCode } from './rulesets/armada/fleet/code.ts';
export { type Edit, editFlagship, firstFlagship } from './rulesets/armada/fleet/editor.ts';
export { priceFlagship } from './rulesets/armada/fleet/flagship.ts';
export { type Fleet, fleetOf } from './rulesets/armada/fleet/fleet.ts';
export { checkLoadout } from './rulesets/armada/fleet/loadout.ts';
export type { FlagshipDesign, Gem, Loadout, Mercenary } from './rulesets/armada/fleet/types.ts';
export { type ShipOptions, type ShipScore, scoreShip } from './rulesets/armada/score/ship.ts';
export { type ArmadaEvent, type ArmadaView, cardAt } from './rulesets/armada/view.ts';
export {
  runScenarios,
  type ScenarioFailure,
  type ScenarioFile,
  type ScenarioProblem,
  type ScenarioReport,
  type ScenarioResult,
} from './scenarios/scenarios.ts';
export { testGame } from './scenarios/test-game.ts';
export { keepHeapSmall } from './server/heap.ts';
export { type ServeOptions, type Serving, serve } from './server/serve.ts';
export { type ShareOptions, share } from './share/share.ts';
export { type WrittenSite, writeSite } from './share/site/site.ts';
export { checkSource } from './sheets/compile.ts';
export { type Imported, type ImportOptions, importTable } from './sheets/import/import-table.ts';
export { bundledGames, checkGame, loadGame, loadIllustratedGame } from './sheets/load.ts';
export { copyGame, saveGame } from './sheets/save.ts';
export { type CellEdit, withCells } from './sheets/write.ts';
