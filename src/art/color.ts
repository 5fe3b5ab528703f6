function hex(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Hue in degrees, the others in percent, as `#rrggbb`. */
export function hsl(hue: number, saturation: number, lightness: number): string {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  return hex(
    [0, 8, 4].map((start) => {
      const turn = (((start + hue / 30) % 12) + 12) % 12;
      return 2.55 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
    }),
  );
}

/** The `#rrggbb` colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return hex([1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share));
}
