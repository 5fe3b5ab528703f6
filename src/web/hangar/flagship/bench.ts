import type { Edit, Verdict } from '../../../rulesets/armada/fleet/editor.ts';
import type { FlagshipPrice } from '../../../rulesets/armada/fleet/flagship.ts';
import type { FlagshipDesign } from '../../../rulesets/armada/fleet/types.ts';
import type { BerthProps } from '../berth.ts';

/** What each tab of the editor works with. The design is `berth.flagship`. */
export interface BenchProps extends BerthProps {
  readonly price: FlagshipPrice;
  /** What an edit would come to. */
  tryEdit(edit: Edit): Verdict;
  /** Saves the design, or shows the refusal. For `stroke`, see `useUndo`. */
  take(verdict: Verdict, stroke?: string): void;
}

export interface DesignProps extends BerthProps {
  readonly design: FlagshipDesign;
}
