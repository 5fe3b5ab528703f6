import type { ReactNode } from 'react';

const OUTLINES = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  check: 'M5 13l5 5 9-11',
  cross: 'M6 6l12 12M18 6L6 18',
  equal: 'M6 9h12M6 15h12',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  up: 'M12 19V6M6 11l6-6 6 6',
  down: 'M12 5v13M6 13l6 6 6-6',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  printer: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  send: 'M21 3L3 10l7 4 4 7zM21 3L10 14',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  open: 'M6 9l6 6 6-6',
  undo: 'M8 5l-5 5 5 5M3 10h12a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3',
  grid: 'M4 4h16v16H4zM4 10h16M10 4v16',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  image: 'M4 4h16v16H4zM4 17l5-5 4 4 2-2 5 5M15.5 8.5v.1',
  bolt: 'M13 3L5 14h6l-1 7 9-11h-6z',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
  heart: 'M12 20.5C-3 11 6-1 12 7c6-8 15 4 0 13.5z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  reroll: 'M19.5 14a8 8 0 1 1-1-6.5M19.5 3v5h-5',
  snow: 'M12 3v18M4 7.5l16 9M4 16.5l16-9',
  swords: 'M4 4l16 16M20 4L4 20M14 19l5-5M10 19l-5-5',
  crown: 'M4 19L3 7l5.5 4L12 4l3.5 7L21 7l-1 12z',
  gauge: 'M4.5 19a9 9 0 1 1 15 0M12 15l4-5',
  people:
    'M5.5 7.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M2 20a7 6 0 0 1 14 0M17 4.5a3.5 3.5 0 0 1 0 6M19.5 15c1.5 1 2.5 3 2.5 5',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  flag: 'M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0',
} as const;

export type IconName = keyof typeof OUTLINES;

/** Decoration: the words beside it carry the meaning. */
export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
