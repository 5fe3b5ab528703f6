import type { Content } from './html.ts';
import type { Subject } from './subject.ts';

/** How many names a finding gives before it counts the rest. */
export const MOST_NAMED = 4;

export interface Finding {
  /** `fix` is a fault; `look` may be what the designer meant. */
  readonly level: 'fix' | 'look';
  readonly title: string;
  readonly evidence: string;
  readonly advice: Content;
  /** The id of the section that says more. */
  readonly section: string;
  /** Cards to picture, by id, each with a caption. */
  readonly cards?: readonly (readonly [string, string])[];
}

export type Check = (subject: Subject) => Finding | undefined;
