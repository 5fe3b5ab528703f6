/** What makes a site installable: its manifest and icons. */
import { escapeXml } from '../../art/svg.ts';
import type { Files } from '../../sheets/write.ts';

const MANIFEST_PATH = 'manifest.webmanifest';
const APPLE_PATH = 'icons/apple-touch.png';
const GROUND = '#120e1f';

/** `fill` is the share of the side that the drawing takes. A mask may cut all but a circle of four fifths. */
const ICONS = [
  { src: 'icons/192.png', side: 192, fill: 0.9, purpose: 'any' },
  { src: 'icons/512.png', side: 512, fill: 0.9, purpose: 'any' },
  { src: 'icons/maskable.png', side: 512, fill: 0.66, purpose: 'maskable' },
];
const APPLE_ICON = { src: APPLE_PATH, side: 180, fill: 0.8 };

export function installTags(title: string): string[] {
  return [
    `<link rel="manifest" href="${MANIFEST_PATH}" />`,
    `<link rel="apple-touch-icon" href="${APPLE_PATH}" />`,
    `<meta name="apple-mobile-web-app-title" content="${escapeXml(title)}" />`,
  ];
}

export async function installFiles(name: string, description: string, svg: Uint8Array): Promise<Files> {
  const { default: sharp } = await import('sharp');
  const icons = [...ICONS, APPLE_ICON].map(async ({ src, side, fill }) => {
    const input = await sharp(svg)
      .resize(Math.round(side * fill))
      .toBuffer();
    const ground = sharp({ create: { width: side, height: side, channels: 3, background: GROUND } });
    return [src, await ground.composite([{ input }]).png().toBuffer()] as const;
  });
  // With no `id`, the app is known by its folder. An `id` would be taken from the host's root.
  const manifest = {
    name,
    description,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: GROUND,
    theme_color: GROUND,
    icons: ICONS.map(({ src, side, purpose }) => ({ src, sizes: `${side}x${side}`, type: 'image/png', purpose })),
  };
  return new Map<string, Uint8Array | string>([
    ...(await Promise.all(icons)),
    [MANIFEST_PATH, JSON.stringify(manifest)],
  ]);
}
