import { expose } from 'comlink';
import { makePngs } from '../../../print/images.ts';
import type { Job } from '../../../print/job.ts';
import type { Machine } from '../../../print/machine.ts';
import type { PageOptions, Watching } from '../../../print/options.ts';
import { makePdf } from '../../../print/pdf/pdf.ts';
import type { Printed } from '../../../print/press.ts';
import { makeTabletop } from '../../../print/tabletop.ts';
import { zipFiles } from '../../../sheets/archive.ts';
import type { PageMachine } from './browser-machine.ts';

export interface Order extends PageOptions {
  readonly format: 'pdf' | 'png' | 'tts';
  /** Where a deck's images will be kept. */
  readonly folder: string;
}

function machineOn(page: PageMachine): Machine {
  return {
    fonts: () => page.fonts(),
    convert: (url, clear) => page.convert(url, clear),
    async rasterise(size, tiles) {
      const canvas = new OffscreenCanvas(size.width, size.height);
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(await page.paint(size, tiles));
      return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
    },
  };
}

const printer = {
  /** Gives a PDF, or a zip of files. */
  async print(
    job: Job,
    order: Order,
    page: PageMachine,
    onProgress: Watching['onProgress'],
  ): Promise<Printed & { readonly bytes: Uint8Array }> {
    const machine = machineOn(page);
    if (order.format === 'pdf') {
      const { pdf, ...printed } = await makePdf(job, machine, { ...order, onProgress });
      return { ...printed, bytes: pdf };
    }
    const { files, ...printed } = await (order.format === 'png'
      ? makePngs(job, machine, { onProgress })
      : makeTabletop(job, machine, order.folder, { onProgress }));
    return { ...printed, bytes: zipFiles(files) };
  },
};

export type Printer = typeof printer;

expose(printer);
