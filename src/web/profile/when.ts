const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A date and time as the player's own system writes them. */
export function when(time: number): string {
  return MOMENT.format(time);
}
