import { dequal } from 'dequal';
import { fold } from '../../../core/words.ts';
import { fileStem } from '../../../print/file-names.ts';
import { checkFileSize, FileError } from '../../../sheets/limits.ts';
import { mediaType } from '../../../sheets/pictures.ts';
import { spareIcons } from '../../../sheets/spare-icons.ts';
import type { OtherFiles } from './content.ts';
import { type GivenFile, naming } from './import.ts';
import { unused } from './rows.ts';

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The pictures whose names hold every word of a search, whole words first. With no search, all: those like `hint` first. */
export function findPictures(
  images: readonly string[],
  icons: readonly string[],
  search: string,
  hint: string,
): string[] {
  const typed = wordsOf(search);
  const liked = typed.length > 0 ? typed : wordsOf(hint).filter((word) => word.length > 2);
  const ranked = (names: readonly string[]): string[] =>
    names
      .filter((name) => typed.every((word) => fold(name).includes(word)))
      .map((name) => {
        const words = wordsOf(name);
        const shared = words.filter((word) => liked.includes(word)).length;
        return { name, likeness: shared === 0 ? 0 : shared + 1 / words.length };
      })
      .sort((a, b) => b.likeness - a.likeness)
      .map(({ name }) => name);
  return [...ranked(images), ...ranked(spareIcons(icons))];
}

/** Adds an image under `images/`, and gives its path. It never takes the place of a different image. */
export function withImage(files: OtherFiles, image: GivenFile): Promise<{ files: OtherFiles; path: string }> {
  return naming(image.name, async () => {
    if (mediaType(image.name) === undefined) throw new FileError('this is not a png, jpg, webp, gif or svg image.');
    checkFileSize(image.size);
    const bytes = await image.read();
    const dot = image.name.lastIndexOf('.');
    const pathOf = (stem: string): string => `images/${stem}${fold(image.name.slice(dot))}`;
    const taken = new Map([...files].map(([path, other]) => [fold(path), other]));
    const isTaken = (stem: string): boolean => taken.has(pathOf(stem)) && !dequal(taken.get(pathOf(stem)), bytes);
    const path = pathOf(unused(fileStem(image.name.slice(0, dot), 'image'), isTaken));
    return { files: taken.has(path) ? files : new Map([...files, [path, bytes]]), path };
  });
}
