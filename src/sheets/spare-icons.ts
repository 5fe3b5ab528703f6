const listed = (names: string): string[] => names.trim().split(/\s+/);

/** Icons for the subjects that tables are most often about. */
const THEMES: readonly (readonly [RegExp, readonly string[]])[] = [
  [
    /dino|saur|fossil/i,
    listed(`dinosaur-rex diplodocus velociraptor parasaurolophus triceratops-head sauropod-head pterodactylus dimetrodon
      plesiosaurus horned-reptile t-rex-skull stegosaurus-scales sauropod-skeleton dinosaur-bones dinosaur-egg fossil`),
  ],
  [
    /planet|\bmoons\b|\bstars\b|solar/i,
    listed(`moon-orbit ringed-planet planet-core orbital solar-system asteroid eclipse galaxy orbit moon sun
      comet-spark star-swirl black-hole-bolas`),
  ],
  [
    /\b(super)?cars?\b|\bautos?\b|vehicle/i,
    listed(`race-car city-car f1-car jeep steering-wheel car-wheel speedometer checkered-flag full-motorcycle-helmet
      gear-stick car-key flat-tire turbine`),
  ],
  [
    /countr|nation|\bcit(y|ies)\b/i,
    listed(`flying-flag capitol earth-africa-europe earth-america earth-asia-oceania castle greek-temple modern-city
      tower-flag condor-emblem laurel-crown mountains island lighthouse village vertical-banner compass`),
  ],
  [
    /robo|android|mech/i,
    listed(`vintage-robot robot-golem robot-antennas mono-wheel-robot tracked-robot battle-mech mecha-head android-mask
      robot-helmet spider-bot cyborg-face missile-mech metal-golem-head megabot walking-turret`),
  ],
];

const CREATURES = listed(`griffin-symbol wyvern lion hydra eagle-emblem minotaur unicorn sea-serpent stag-head gargoyle
  pegasus tiger-head double-dragon owl rock-golem fox-head centaur cobra kraken-tentacle werewolf hawk-emblem bear-head
  ifrit salamander raven djinn mammoth scorpion charging-bull sea-dragon harpy ice-golem greek-sphinx wolf-head mermaid
  scarab-beetle ram-profile cyclops spectre winged-emblem boar gorilla octopus swan triton-head dragon-spiral`);
const HERALDIC = /(-head|-emblem|-helm|-crown|-golem|-mask|-shield)$/;

export function themeIcons(theme: string): string[] {
  return THEMES.flatMap(([subject, names]) => (subject.test(theme) ? names : []));
}

/** Every icon, in the order of its claim to stand for a name that fits none. Patterns come last. */
export function spareIcons(icons: readonly string[]): string[] {
  const things = icons.filter((icon) => !icon.startsWith('abstract-'));
  const known = new Set(icons);
  const ranked = [...CREATURES, ...icons.filter((icon) => HERALDIC.test(icon)), ...things, ...icons];
  return [...new Set(ranked)].filter((icon) => known.has(icon));
}
