/** Checks Wavefront files line by line. A 3D loader would take a bad one in silence, and show nothing. */
import { quote } from '../../core/words.ts';
import { FileError } from '../../sheets/limits.ts';

const MOST_TRIANGLES = 50_000;
const MOST_MATERIALS = 64;
const FARTHEST = 1e9;

/** Every number is from 0 to 1, and colours are linear red, green and blue. */
export interface Material {
  readonly color: readonly number[];
  readonly glow: readonly number[];
  readonly metal: number;
  readonly roughness: number;
  readonly opacity: number;
}

export interface Model {
  /** A sound .obj of points and triangles alone, with one object for each material, in order. */
  readonly obj: string;
  readonly materials: readonly Material[];
}

const PLAIN: Material = { color: [1, 1, 1], glow: [0, 0, 0], metal: 0, roughness: 0.45, opacity: 1 };
const GOLD: Material = { ...PLAIN, color: [1, 0.62, 0.16], metal: 1, roughness: 0.25 };

/** Calls `read` with the words of each line, and adds the line's number to any `FileError`. */
function eachLine(text: string, read: (keyword: string, words: string[]) => void): void {
  let held = '';
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    held += ` ${line.replace(/\\$/, '')}`;
    if (line.endsWith('\\')) continue;
    const [keyword, ...words] = held.split(/\s#/)[0].trim().split(/\s+/);
    held = '';
    try {
      read(keyword, words);
    } catch (error) {
      throw error instanceof FileError ? new FileError(`line ${at + 1}: ${error.message}`) : error;
    }
  }
}

function numbersIn(words: readonly string[], fewest: number): number[] {
  const bad = words.find((word) => !(Math.abs(Number(word)) <= FARTHEST));
  if (bad !== undefined) throw new FileError(`${quote(bad)} is not a usable number. Export the model again.`);
  if (words.length < fewest) throw new FileError('a number is missing. Export the model again.');
  return words.map(Number);
}

/** The .mtl file that an .obj names, if any. */
export function libraryOf(obj: string): string | undefined {
  return /^[ \t]*mtllib[ \t]+(\S.*)/m.exec(obj)?.[1].trim();
}

export function readMaterials(mtl: string): Map<string, Material> {
  const materials = new Map<string, Material>();
  let name = '';
  eachLine(mtl, (keyword, words) => {
    const shares = (): number[] => numbersIn(words, 1).map((share) => Math.min(1, Math.max(0, share)));
    const color = ([red, green = red, blue = red]: number[]): number[] => [red, green, blue];
    const set = (changed: Partial<Material>): unknown =>
      materials.set(name, { ...PLAIN, ...materials.get(name), ...changed });
    if (keyword === 'newmtl') name = words.join(' ');
    else if (keyword === 'Kd') set({ color: color(shares()) });
    else if (keyword === 'Ke') set({ glow: color(shares()) });
    else if (keyword === 'Pm') set({ metal: shares()[0] });
    else if (keyword === 'Pr') set({ roughness: shares()[0] });
    else if (keyword === 'd') set({ opacity: Math.max(0.15, shares()[0]) });
  });
  return materials;
}

function hasArea([a, b, c]: readonly number[][]): boolean {
  const [u, v] = [b, c].map((corner) => [0, 1, 2].map((axis) => Math.fround(corner[axis]) - Math.fround(a[axis])));
  return [0, 1, 2].some((axis) => u[axis] * v[(axis + 1) % 3] !== v[axis] * u[(axis + 1) % 3]);
}

/** A model with neither materials nor vertex colours is gold. Throws a `FileError`. */
export function readModel(obj: string, library: ReadonlyMap<string, Material>): Model {
  const points: number[][] = [];
  const parts = new Map<Material | undefined, string[]>();
  let material: Material | undefined;
  let triangles = 0;

  function addFace(words: readonly string[]): void {
    if (words.length < 3) throw new FileError('a face needs at least three corners. Export the model again.');
    triangles += words.length - 2;
    if (triangles > MOST_TRIANGLES) throw new FileError('the model has over 50,000 triangles. Simplify it.');
    const corners = words.map((word) => {
      const index = Number(word.split('/')[0]);
      const place = index < 0 ? points.length + index : index - 1;
      if (points[place] !== undefined) return place;
      throw new FileError(`a face uses the point ${quote(word)}, which is not above it. Export the model again.`);
    });
    for (let at = 2; at < corners.length; at++) {
      const triangle = [corners[0], corners[at - 1], corners[at]];
      if (!hasArea(triangle.map((place) => points[place]))) continue;
      if (!parts.has(material)) parts.set(material, []);
      parts.get(material)?.push(`f ${triangle.map((place) => place + 1).join(' ')}`);
    }
    if (parts.size > MOST_MATERIALS) throw new FileError(`the model has over ${MOST_MATERIALS} materials. Use fewer.`);
  }

  eachLine(obj, (keyword, words) => {
    if (keyword === 'v') points.push(numbersIn(words, 3));
    else if (keyword === 'f') addFace(words);
    else if (keyword === 'usemtl') material = library.get(words.join(' '));
  });
  if (parts.size === 0) throw new FileError('it has no faces to show. Export the model as a Wavefront .obj mesh.');
  const coloured = points.some(({ length }) => length >= 6);
  const lines = points.map((point) => {
    const colour = point.length >= 6 ? point.slice(3, 6) : [1, 1, 1];
    return `v ${[...point.slice(0, 3), ...(coloured ? colour : [])].join(' ')}`;
  });
  return {
    obj: [...lines, ...[...parts.values()].flatMap((faces, at) => [`o part${at}`, ...faces])].join('\n'),
    materials: [...parts.keys()].map((used) => used ?? (coloured ? PLAIN : GOLD)),
  };
}
