/** Shapes to build models from, and a writer of .obj files. A model is about 200 units tall, with y up. */
import {
  BoxGeometry,
  type BufferGeometry,
  CatmullRomCurve3,
  Euler,
  ExtrudeGeometry,
  LatheGeometry,
  Matrix4,
  Shape,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { MaterialName } from './materials.ts';

export type Piece = readonly [MaterialName, BufferGeometry];
type Triple = [number, number, number];

const RADIANS = Math.PI / 180;

/** Reads `0,0 5,10`. */
function outline(points: string): Vector2[] {
  return points.split(' ').map((point) => new Vector2().fromArray(point.split(',').map(Number)));
}

/** Spins a profile of `radius,height` points. */
export function lathe(profile: string, sides: number = 24): BufferGeometry {
  return new LatheGeometry(outline(profile), sides);
}

/** As `lathe`, along a curve through the points. */
export function turned(profile: string, steps: number, sides: number = 24): BufferGeometry {
  return new LatheGeometry(new SplineCurve(outline(profile)).getPoints(steps), sides);
}

/** A flat outline with bevelled edges, facing the viewer. */
export function plate(points: string, depth: number, bevel: number): BufferGeometry {
  const options = { depth, bevelSize: bevel, bevelThickness: bevel, bevelSegments: 1 };
  return new ExtrudeGeometry(new Shape(outline(points)), options).translate(0, 0, -depth / 2);
}

/** Lies flat. */
export function ring(radius: number, thickness: number, sides: number = 24): BufferGeometry {
  return new TorusGeometry(radius, thickness, 5, sides).rotateX(Math.PI / 2);
}

export function ball(radius: number, sides: number = 12): BufferGeometry {
  return new SphereGeometry(radius, sides, Math.ceil(sides / 2));
}

export function box(width: number, height: number, depth: number): BufferGeometry {
  return new BoxGeometry(width, height, depth);
}

/** A cut stone, facing the viewer. */
export function gem(radius: number, tall: number = 1): BufferGeometry {
  return lathe('1,-0.2 1,0 0.55,0.55 0,0.6', 6)
    .rotateX(Math.PI / 2)
    .scale(radius, radius * tall, radius);
}

/** A rod bent through the points, which narrows or widens to `taper` of its radius. */
export function rod(points: Triple[], radius: number, steps: number = 14, taper: number = 1): BufferGeometry {
  const sides = 11;
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return warped(new TubeGeometry(curve, steps, radius, sides), (point, at) => {
    const along = Math.floor(at / (sides + 1)) / steps;
    return point.lerp(curve.getPointAt(along), along * (1 - taper));
  });
}

export function warped(shape: BufferGeometry, move: (point: Vector3, at: number) => Vector3): BufferGeometry {
  const points = shape.getAttribute('position');
  for (let at = 0; at < points.count; at++) {
    points.setXYZ(at, ...move(new Vector3().fromBufferAttribute(points, at), at).toArray());
  }
  return shape;
}

/** Turns the pieces by degrees about x, y and z, then moves them. */
export function put(place: Triple, turn: Triple, ...pieces: Piece[]): Piece[] {
  const angles = new Euler(...(turn.map((degrees) => degrees * RADIANS) as Triple), 'YXZ');
  const matrix = new Matrix4().makeRotationFromEuler(angles).setPosition(...place);
  return pieces.map(([material, shape]) => [material, shape.clone().applyMatrix4(matrix)]);
}

export function at(place: Triple, ...pieces: Piece[]): Piece[] {
  return put(place, [0, 0, 0], ...pieces);
}

/** Repeats round the upright axis. `offset` is in steps. */
export function around(count: number, make: (step: number) => Piece[], offset: number = 0): Piece[] {
  return Array.from({ length: count }, (_, step) =>
    put([0, 0, 0], [0, (360 * (step + offset)) / count, 0], ...make(step)),
  ).flat();
}

export function objOf(pieces: readonly Piece[], library: string): string {
  const points = new Map<string, number>();
  const faces = new Map<string, string[]>();
  for (const [material, shape] of pieces) {
    const { array } = (shape.index === null ? shape : shape.toNonIndexed()).getAttribute('position');
    const corners = Array.from({ length: array.length / 3 }, (_, corner) => {
      const line = `v ${[0, 1, 2].map((axis) => Math.round(10 * array[3 * corner + axis])).join(' ')}`;
      if (!points.has(line)) points.set(line, points.size + 1);
      return points.get(line);
    });
    const lines = faces.get(material) ?? [`usemtl ${material}`];
    for (let first = 0; first < corners.length; first += 3) {
      const triangle = corners.slice(first, first + 3);
      if (new Set(triangle).size === 3) lines.push(`f ${triangle.join(' ')}`);
    }
    faces.set(material, lines);
  }
  return [`mtllib ${library}`, ...points.keys(), ...[...faces.values()].flat(), ''].join('\n');
}
