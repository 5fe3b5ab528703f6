/** Works on the page's own thread, as no worker can draw an SVG. Each step is one card or one image. */
import plain from '@expo-google-fonts/atkinson-hyperlegible-next/400Regular/AtkinsonHyperlegibleNext_400Regular.ttf?url';
import italic from '@expo-google-fonts/atkinson-hyperlegible-next/400Regular_Italic/AtkinsonHyperlegibleNext_400Regular_Italic.ttf?url';
import bold from '@expo-google-fonts/atkinson-hyperlegible-next/700Bold/AtkinsonHyperlegibleNext_700Bold.ttf?url';
import title from '@expo-google-fonts/cinzel/700Bold/Cinzel_700Bold.ttf?url';
import { transfer } from 'comlink';
import spare from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import { IMAGE_PIXELS, isClear, JPEG_QUALITY, type Machine } from '../../../print/machine.ts';
import { fetchFile } from '../../fetch-text.ts';

/** A browser encodes a PNG for a page only when it is idle, so that last step is left to the worker. */
export interface PageMachine extends Omit<Machine, 'rasterise'> {
  paint(...picture: Parameters<Machine['rasterise']>): Promise<ImageBitmap>;
}

async function decoded(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

function surface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(width),
    height: Math.round(height),
  });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export const browserMachine: PageMachine = {
  async fonts() {
    const files = Object.entries({ title, plain, italic, bold, spare });
    return Object.fromEntries(
      await Promise.all(
        files.map(async ([name, url]) => [name, new Uint8Array(await (await fetchFile(url)).arrayBuffer())]),
      ),
    );
  },

  async convert(url, clear) {
    const image = await decoded(url);
    const fitted = IMAGE_PIXELS / Math.min(image.width, image.height);
    const scale = url.startsWith('data:image/svg') ? fitted : Math.min(1, fitted);
    const context = surface(image.width * scale, image.height * scale);
    const { width, height } = context.canvas;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
    const type = `image/${isClear(context.getImageData(0, 0, width, height).data) ? clear : 'jpeg'}`;
    return context.canvas.toDataURL(type, JPEG_QUALITY / 100);
  },

  async paint({ width, height }, tiles) {
    const context = surface(width, height);
    for (const { svg, left, top } of tiles) {
      const url = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
      context.drawImage(await decoded(url).finally(() => URL.revokeObjectURL(url)), left, top);
      // Reading a pixel has it drawn now. Left to itself, the browser would draw a whole sheet in one long pause.
      context.getImageData(left, top, 1, 1);
    }
    const bitmap = await createImageBitmap(context.canvas);
    return transfer(bitmap, [bitmap]);
  },
};
