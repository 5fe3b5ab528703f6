import { dequal } from 'dequal';
import { fold } from '../../../core/words.ts';
import { fileStem } from '../../../print/file-names.ts';
import { checkFileSize, FileError } from '../../../sheets/limits.ts';
import { mediaType } from '../../../sheets/pictures.ts';
import { spareIcons } from '../../../sheets/spare-icons.ts';
import { folderOf } from './check.ts';
import type { Content, OtherFiles } from './content.ts';
import { type GivenFile, naming } from './import.ts';
import { columnOf, unused } from './rows.ts';

/** For a file chooser. */
export const IMAGE_TYPES = '.png,.jpg,.jpeg,.webp,.gif,.svg';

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

function readImage(image: GivenFile): Promise<Uint8Array> {
  return naming(image.name, async () => {
    if (mediaType(image.name) === undefined) throw new FileError('this is not a png, jpg, webp, gif or svg image.');
    checkFileSize(image.size);
    return image.read();
  });
}

/** Adds an image under `images/`, and gives its path. It never takes the place of a different image. */
export async function withImage(files: OtherFiles, image: GivenFile): Promise<{ files: OtherFiles; path: string }> {
  const bytes = await readImage(image);
  const dot = image.name.lastIndexOf('.');
  const pathOf = (stem: string): string => `images/${stem}${fold(image.name.slice(dot))}`;
  const taken = new Map([...files].map(([path, other]) => [fold(path), other]));
  const isTaken = (stem: string): boolean => taken.has(pathOf(stem)) && !dequal(taken.get(pathOf(stem)), bytes);
  const path = pathOf(unused(fileStem(image.name.slice(0, dot), 'image'), isTaken));
  return { files: taken.has(path) ? files : new Map([...files, [path, bytes]]), path };
}

/** Adds images. One that an `art` cell names goes where the cell says, in place of any there; the rest as `withImage`. */
export async function withImages({ source, files }: Content, images: readonly GivenFile[]): Promise<OtherFiles> {
  const arts = source.sheets
    .flatMap(({ name }) => columnOf(source, name, 'art'))
    .map(({ text }) => text.replaceAll('\\', '/'));
  const inside = arts.filter((art) => !/^\/|:|(^|\/)\./.test(art));
  const named = new Map(inside.map((art) => [fold(art.slice(art.lastIndexOf('/') + 1)), art]));
  const folder = folderOf([...files.keys()]);
  let all = new Map(files);
  for (const image of images) {
    const art = named.get(fold(image.name));
    if (art === undefined) all = new Map((await withImage(all, image)).files);
    else all.set(folder.find(art) ?? art, await readImage(image));
  }
  return all;
}
