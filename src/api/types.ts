/** What the core's functions take and give. */
export type { BotName } from '../bots/bots.ts';
export type { Card } from '../core/cards.ts';
export type { ContractCheck, ContractFailure, ContractOptions } from '../core/contract/contract.ts';
export type { Game, Mode, RulesetDefinition } from '../core/game.ts';
export type { Replay } from '../core/replay.ts';
export type { CardIndex, Deal, GameEvent, Move, Outcome, Ruleset, Seat, Setup, Viewer } from '../core/ruleset.ts';
export type { GameSource, Problem } from '../core/source.ts';
export type { Balance, BalanceOptions, CardImpact, Verdict } from '../lab/balance/types.ts';
export type { CardOptions, Generated, GenerateOptions } from '../lab/generate/cards.ts';
export type { GeneratedDeck } from '../lab/generate/deck.ts';
export type { Opponent } from '../lab/generate/ladder.ts';
export type { Interval } from '../lab/intervals.ts';
export type { Odds, OddsOptions } from '../lab/odds/odds.ts';
export type { WrittenFight, WrittenUnit } from '../lab/odds/read.ts';
export type { SimulateOptions, Simulation } from '../lab/simulate/simulate.ts';
export type { Survey, SurveyOptions } from '../lab/survey/surveyor.ts';
export type { Change, TuneOptions, Tuning } from '../lab/tune/types.ts';
export type { Frame, MatchOptions } from '../match/match.ts';
export type { OpenedReplay } from '../match/replay-file.ts';
export type { ArmadaCard } from '../rulesets/armada/card.ts';
export type { Edit, Verdict as FlagshipVerdict } from '../rulesets/armada/fleet/editor.ts';
export type { Fleet } from '../rulesets/armada/fleet/fleet.ts';
export type { Checked as CheckedLoadout } from '../rulesets/armada/fleet/loadout.ts';
export type { Standing } from '../rulesets/armada/fleet/rank.ts';
export type { FlagshipDesign, Gem, Loadout, Mercenary } from '../rulesets/armada/fleet/types.ts';
export type { ShipOptions, ShipScore } from '../rulesets/armada/score/ship.ts';
export type { ArmadaEvent, ArmadaView } from '../rulesets/armada/view.ts';
export type { DuelView } from '../rulesets/fantasy/duel/view.ts';
export type { TrumpsView } from '../rulesets/fantasy/trumps/view.ts';
export type { PantheonView } from '../rulesets/pantheon/view.ts';
export type { SkirmishEvent, SkirmishView } from '../rulesets/skirmish/view.ts';
export type {
  ScenarioFailure,
  ScenarioFile,
  ScenarioProblem,
  ScenarioReport,
  ScenarioResult,
} from '../scenarios/scenarios.ts';
export type { Checked } from '../sheets/compile.ts';
export type { CellEdit } from '../sheets/write.ts';
export type { ReadOptions } from './games.ts';
