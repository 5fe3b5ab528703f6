import type { Knob, Setting } from './knobs.ts';

/** Settings that lead away from the first, each one rung of one knob beyond the last. */
export interface Line {
  readonly settings: readonly Setting[];
  /** 1 if it is meant to weaken the card, and -1 to strengthen it. */
  readonly side: number;
  /** The steps that bring every stray number among the usual ones. */
  readonly stray: number;
  /** A first guess at what one step does to the impact. */
  readonly slope: number;
}

/** What crossing a column's usual values is supposed to do to an impact, until play has shown more. */
const TYPICAL_EFFECT = 0.15;

/** Adds the steps that take some knobs to their goals, so that all arrive at about the same time. */
function extend(settings: Setting[], goals: readonly (readonly [knob: number, goal: number])[]): void {
  let setting = settings[settings.length - 1];
  const steps = goals.flatMap(([knob, goal]) => {
    const rungs = Math.abs(goal - setting[knob]);
    const way = Math.sign(goal - setting[knob]);
    return Array.from({ length: rungs }, (_, rung) => ({ knob, way, due: (rung + 0.5) / rungs }));
  });
  for (const { knob, way } of steps.sort((a, b) => a.due - b.due)) {
    setting = setting.with(knob, setting[knob] + way);
    settings.push(setting);
  }
}

/** A stat's ways of weakening a card (`side` 1) or strengthening it (-1), as places on its ladder. */
export interface Lever {
  readonly knob: number;
  /** The nearest usual value, if the stat now strays beyond them. */
  readonly near: number | undefined;
  /** A large move that is still reasonable. */
  readonly far: number;
  readonly end: number;
  /** The rungs that cross the usual values. */
  readonly width: number;
}

export function leversOf(knobs: readonly Knob[], from: Setting, side: number): Lever[] {
  return knobs.flatMap(({ better, ladder, usual }, knob) => {
    const way = -side * better;
    const end = way > 0 ? ladder.length - 1 : 0;
    if (better === 0 || end === from[knob]) return [];
    const [near, far] = way > 0 ? usual : usual.toReversed();
    const width = Math.max(1, usual[1] - usual[0]);
    const rungs = Math.min(Math.max(way * (far - from[knob]), Math.ceil(width / 2)), way * (end - from[knob]));
    // A card can be strong by one huge number, but is seldom weak by one tiny one.
    const strays = side > 0 && way * (near - from[knob]) > 0;
    return { knob, near: strays ? near : undefined, far: from[knob] + way * rungs, end, width };
  });
}

/**
 * Changes as few stats as it can, and keeps them reasonable for as long as it can: the strays go first and together,
 * then the other levers in their order, and only then does any go to its end.
 */
export function statLine(levers: readonly Lever[], from: Setting, side: number, slope?: number): Line {
  const settings = [from];
  const move = (group: readonly Lever[], goal: 'near' | 'far' | 'end'): void =>
    extend(
      settings,
      group.map((lever) => [lever.knob, lever[goal] ?? lever.far]),
    );
  const strays = levers.filter(({ near }) => near !== undefined);
  move(strays, 'near');
  const stray = settings.length - 1;
  move(strays, 'far');
  for (const lever of levers) move([lever], 'far');
  move(levers, 'end');
  const width = levers[0]?.width ?? 1;
  return { settings, side, stray, slope: Math.max(slope ?? 0, TYPICAL_EFFECT / width) };
}

/** Each number in an ability, both ways. A larger number is more often the stronger, so that guess comes first. */
export function abilityLines(knobs: readonly Knob[], from: Setting, side: number): Line[] {
  return [-side, side].flatMap((way) =>
    knobs.flatMap(({ better, ladder }, knob) => {
      if (better !== 0) return [];
      const settings = [from];
      extend(settings, [[knob, way > 0 ? ladder.length - 1 : 0]]);
      return { settings, side, stray: 0, slope: TYPICAL_EFFECT / settings.length };
    }),
  );
}
