import type { GameSource, SheetSource } from '../../../core/source.ts';
import type { Spot } from '../project/project.ts';
import type { TabProps } from '../tabs.tsx';
import type { Jump } from './grid/Grid.tsx';
import type { Point } from './grid/selection.ts';

/** What the parts of the Design tab share. */
export interface Desk extends TabProps {
  /** The one in the grid. */
  readonly sheet: SheetSource;
  readonly cursor: Point;
  selectedRows(): readonly number[];
  goTo(spot: Spot, focus?: Jump['focus']): void;
  /** One undo step, which by default returns to the cursor. A refusal is shown in a dialog. */
  change(label: string, change: (source: GameSource) => GameSource, spot?: Spot): void;
}
