const LEAST_GAP = 0.11;
const WINDOW = 2;
const MOST_IN_WINDOW = 6;

/** Gives a function that says whether a sound may start at a time, in seconds. It thins a flood to a few a second. */
export function restraint(): (now: number) => boolean {
  let recent: number[] = [];
  return (now) => {
    recent = recent.filter((then) => now - then < WINDOW);
    if (recent.length >= MOST_IN_WINDOW || recent.some((then) => now - then < LEAST_GAP)) return false;
    recent.push(now);
    return true;
  };
}
