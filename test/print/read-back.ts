import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { compose, IDENTITY } from '../../src/print/geometry.ts';

const MM = 72 / 25.4;

/** Each page's size, text, and cards (the forms of a card's size), in millimetres from the bottom left corner. */
export async function readBack(bytes: Uint8Array) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { fnArray, argsArray } = await page.getOperatorList();
    const stack = [[1 / MM, 0, 0, 1 / MM, 0, 0]];
    const cards = [];
    for (const [at, operator] of fnArray.entries()) {
      if (operator === OPS.save) stack.push(stack.at(-1));
      if (operator === OPS.restore) stack.pop();
      if (operator === OPS.transform) stack.push(compose(stack.pop(), argsArray[at]));
      if (operator === OPS.paintFormXObjectBegin && argsArray[at][1]?.[3] === 440) {
        const point = (x, y) => compose(stack.at(-1), [...IDENTITY.slice(0, 4), x, y]).slice(4);
        cards.push({ topLeft: point(0, 0), topRight: point(315, 0), bottomLeft: point(0, 440) });
      }
    }
    const texts = (await page.getTextContent()).items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width }) => ({ str, x: transform[4] / MM, y: transform[5] / MM, width: width / MM }));
    const images = fnArray.filter((operator) => operator === OPS.paintImageXObject).length;
    const size = page.view.slice(2).map((side) => Number((side / MM).toFixed(1)));
    pages.push({
      size,
      cards,
      texts,
      images,
      text: texts
        .map(({ str }) => str)
        .join('')
        .replaceAll(' ', ''),
    });
  }
  return pages;
}
