/** As .mtl statements: colour, metal, roughness, glow and opacity. */
const MATERIALS = {
  gold: 'Kd 1 0.56 0.09, Pm 1, Pr 0.22',
  brass: 'Kd 0.75 0.38 0.1, Pm 1, Pr 0.32',
  silver: 'Kd 0.75 0.82 0.95, Pm 1, Pr 0.2',
  steel: 'Kd 0.7 0.8 0.95, Pm 0.8, Pr 0.2, Ke 0.12 0.17 0.26',
  iron: 'Kd 0.16 0.17 0.22, Pm 0.7, Pr 0.45',
  ruby: 'Kd 0.75 0.01 0.05, Pm 0.9, Pr 0.1, Ke 0.16 0 0.01',
  emerald: 'Kd 0.02 0.65 0.22, Pm 0.9, Pr 0.1, Ke 0 0.1 0.03',
  sapphire: 'Kd 0.03 0.2 0.95, Pm 0.9, Pr 0.1, Ke 0 0.03 0.2',
  amethyst: 'Kd 0.5 0.1 0.95, Pm 0.9, Pr 0.15, Ke 0.07 0.01 0.18',
  ice: 'Kd 0.2 0.7 1, Pm 0.9, Pr 0.15, Ke 0.02 0.1 0.2',
  pearl: 'Kd 0.95 0.9 0.85, Pr 0.25, Ke 0.06 0.05 0.06',
  ember: 'Kd 0.6 0.16 0, Pr 0.3, Ke 0.9 0.2 0.01',
  sun: 'Kd 0.6 0.35 0.02, Pr 0.4, Ke 0.9 0.42 0.03',
  velvet: 'Kd 0.42 0.005 0.03, Pr 0.88',
  wine: 'Kd 0.25 0 0.04, Pr 0.85, Ke 0.03 0 0.01',
  scale: 'Kd 0.02 0.42 0.3, Pm 0.8, Pr 0.25',
  lapis: 'Kd 0.03 0.06 0.4, Pr 0.2',
  stone: 'Kd 0.2 0.21 0.3, Pr 0.85',
  moss: 'Kd 0.1 0.32 0.05, Pr 0.9',
  wood: 'Kd 0.2 0.055 0.015, Pr 0.7',
  sand: 'Kd 0.95 0.6 0.18, Pr 0.9, Ke 0.12 0.05 0',
  glass: 'Kd 0.55 0.8 1, Pm 1, Pr 0.05, d 0.2',
};

export type MaterialName = keyof typeof MATERIALS;

export const MTL = Object.entries(MATERIALS)
  .map(([name, statements]) => `newmtl ${name}\n${statements.replaceAll(', ', '\n')}\n`)
  .join('\n');
