import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { FontFiles } from './lettering.ts';
import { IMAGE_PIXELS, isClear, JPEG_QUALITY, type Machine } from './machine.ts';

const BODY = '@expo-google-fonts/atkinson-hyperlegible-next';
const FONT_FILES: Record<keyof FontFiles, string> = {
  title: '@expo-google-fonts/cinzel/700Bold/Cinzel_700Bold.ttf',
  plain: `${BODY}/400Regular/AtkinsonHyperlegibleNext_400Regular.ttf`,
  italic: `${BODY}/400Regular_Italic/AtkinsonHyperlegibleNext_400Regular_Italic.ttf`,
  bold: `${BODY}/700Bold/AtkinsonHyperlegibleNext_700Bold.ttf`,
  spare: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
};

/** A PDF with none of the designer's images never loads sharp. */
export const nodeMachine: Machine = {
  async fonts() {
    const { resolve } = createRequire(import.meta.url);
    const read = Object.entries(FONT_FILES).map(async ([name, file]) => [name, await readFile(resolve(file))]);
    return Object.fromEntries(await Promise.all(read));
  },

  async convert(url, clear) {
    const { default: sharp } = await import('sharp');
    const withoutEnlargement = !url.startsWith('data:image/svg');
    const { data, info } = await sharp(Buffer.from(url.slice(url.indexOf(',')), 'base64'), { autoOrient: true })
      .resize(IMAGE_PIXELS, IMAGE_PIXELS, { fit: 'outside', withoutEnlargement })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    const format = info.channels === 4 && isClear(data) ? clear : 'jpeg';
    const image = sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
    const bytes = await image.toFormat(format, format === 'png' ? {} : { quality: JPEG_QUALITY }).toBuffer();
    return `data:image/${format};base64,${bytes.toString('base64')}`;
  },

  async rasterise({ width, height }, tiles) {
    const { default: sharp } = await import('sharp');
    const drawn = tiles.map(async ({ svg, left, top }) => {
      const { data, info } = await sharp(Buffer.from(svg)).raw().toBuffer({ resolveWithObject: true });
      return { input: data, raw: { width: info.width, height: info.height, channels: info.channels }, left, top };
    });
    const layers = await Promise.all(drawn);
    const [{ input, raw }] = layers;
    // Laying a lone card on a ground of its own size would double the time that it takes to write.
    const image =
      layers.length === 1 && raw.width === width && raw.height === height
        ? sharp(input, { raw })
        : sharp({ create: { width, height, channels: 4, background: '#00000000' } }).composite(layers);
    return image.png({ compressionLevel: 3 }).toBuffer();
  },
};
