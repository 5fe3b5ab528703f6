import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import sharp from 'sharp';
import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { DARK } from '../../src/art/cards/frames.ts';
import { makePngs } from '../../src/print/images.ts';
import { jobOf } from '../../src/print/job.ts';
import { layoutOf } from '../../src/print/layout.ts';
import { nodeMachine } from '../../src/print/node-machine.ts';
import { makePdf } from '../../src/print/pdf/pdf.ts';
import { printPdf, printPngs } from '../../src/print/print.ts';
import { bundledGames, loadIllustratedGame } from '../../src/sheets/load.ts';

import { folderOf } from './games.ts';
import { readBack } from './read-back.ts';

const pdfium = PDFiumLibrary.init();

test("a designer's images of every kind are printed, and one that cannot be read is reported", async () => {
  const kinds = ['png', 'jpg', 'webp', 'gif', 'svg'];
  const folder = folderOf([...kinds.map((kind) => [kind, 1, `art.${kind}`]), ['Broken', 1, 'broken.png']]);
  const green =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>*{fill:#0f0}</style><path d="M0 0h9v9H0z"/></svg>';
  writeFileSync(join(folder, 'art.svg'), green);
  writeFileSync(join(folder, 'broken.png'), 'not an image');
  for (const kind of kinds.slice(0, -1)) await sharp(Buffer.from(green)).toFile(join(folder, `art.${kind}`));
  const game = await loadIllustratedGame(folder);
  const { pdf, warnings } = await printPdf(game);
  expect(warnings).toEqual([expect.stringMatching(/^"Broken": its image cannot be read/)]);
  expect((await readBack(pdf))[0].images).toBe(kinds.length);
  const { files } = await printPngs(game);
  for (const kind of kinds) {
    const pixel = await sharp(files.get(`${kind}.png`))
      .extract({ left: 372, top: 300, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(
      [...pixel].map((value) => Math.round(value / 255)),
      kind,
    ).toEqual([0, 1, 0, 1]);
  }
});

test.each(bundledGames().map(({ id }) => id))("in %s, PDFium's picture of the PDF matches the PNG", async (id) => {
  const whole = await loadIllustratedGame(id);
  const job = jobOf(whole, whole.pictures);
  const piece = job.pieces.findLast(({ face, kind }) => face.rarity === 'legend' || kind === 'environment');
  const one = { ...job, pieces: [{ ...piece, copies: 1 }], total: 1 };
  const pdf = await (await pdfium).loadDocument((await makePdf(one, nodeMachine, {})).pdf);
  const { data, width, height } = await pdf.getPage(0).render({ width: 840, height: 1188, render: 'bitmap' });
  const { x, y } = layoutOf({}).fronts[0].cut;
  const page = sharp(data, { raw: { width, height, channels: 4 } });
  const card = page.extract({ left: 4 * x, top: 4 * y, width: 4 * 63, height: 4 * 88 });
  const [, png] = (await makePngs(one, nodeMachine, {})).files.values();
  const millimetres = (image) => image.flatten({ background: DARK }).resize(63, 88).raw().toBuffer();
  const [printed, drawn] = await Promise.all([card, sharp(png)].map(millimetres));
  const gaps = [...printed].map((value, at) => Math.abs(value - drawn[at]));
  expect(mean(gaps)).toBeLessThan(4);
  expect(Math.max(...gaps)).toBeLessThan(64);
});
