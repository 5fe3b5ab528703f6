import type { CardFace } from '../../../art/face.ts';
import type { Pictures } from '../../../core/looks/picture.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { StagedCard } from '../../../core/staging.ts';
import type { Sandbox } from '../../../scenarios/sandbox.ts';

/** What the parts of the sandbox share. */
export interface Editing {
  readonly sandbox: Sandbox;
  readonly pictures: Pictures;
  /** If `make` throws, a dialog says why, and nothing changes. */
  change(make: () => Sandbox): void;
}

export interface PileProps extends Editing {
  readonly seat: Seat;
  readonly pile: string;
  /** As in `your hand`. */
  readonly place: string;
  faceFor(card: StagedCard): CardFace;
}
