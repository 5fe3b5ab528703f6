/** Draws solids as flat-shaded polygons, lit from the upper left. */
import { mix } from '../color.ts';
import { glow } from '../shapes.ts';
import { type Box, type Canvas, line, path, placed, svg } from '../svg.ts';
import { type Livery, lidDrawing } from './lids.ts';
import { area, type Flat, type Point, type Solid, spin } from './solids.ts';

export interface Model {
  readonly solids: readonly Solid[];
  /** Where each engine's flame starts, and its size. */
  readonly jets: readonly Point[];
}

/** Degrees: clockwise from nose up, and away from straight above. */
export interface Pose {
  readonly turn: number;
  readonly tilt: number;
}

const OUTLINE = '#0a0812';
const LIGHT: Point = [-0.52, -0.42, 0.74];
const SHADES = 14;

function project(point: Point, { turn, tilt }: Pose): Flat {
  const [x, y, z] = spin(point, turn);
  const angle = (tilt * Math.PI) / 180;
  return [x, y * Math.cos(angle) - z * Math.sin(angle)];
}

/** Draws what is given in the model's coordinates on the level plane at height `z`. */
function onPlane(pose: Pose, z: number, side: number, inside: string): string {
  const matrix = [...project([side, 0, 0], pose), ...project([0, 1, 0], pose), ...project([0, 0, z], pose)];
  return `<g transform="matrix(${matrix.map((entry) => entry.toFixed(3)).join(' ')})">${inside}</g>`;
}

function polygon(corners: readonly Flat[]): string {
  return `M${corners.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(' ')}z`;
}

function boundsOf(corners: readonly (Flat | Point)[]): Box {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** From 0 in shadow to 1 facing the light, in steps, so that walls of one shade can share a path. */
function lightOn([a, b, c, d]: readonly Point[], turn: number): number {
  const [u, v] = [0, 1].map((which) => [0, 1, 2].map((axis) => (which ? d[axis] - b[axis] : c[axis] - a[axis])));
  const normal = spin([u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]], turn);
  const facing = (normal[0] * LIGHT[0] + normal[1] * LIGHT[1] + normal[2] * LIGHT[2]) / (Math.hypot(...normal) || 1);
  return Math.round(((facing + 0.45) / 1.45) * SHADES) / SHADES;
}

function shaded(color: string, light: number): string {
  return light > 0.75
    ? mix(color, '#fffaf0', (light - 0.75) * 2.1)
    : mix('#120d2a', color, 0.36 + Math.max(0, light) * 0.85);
}

function lidOf(c: Canvas, { lid, rings }: Solid, livery: Livery, pose: Pose, outline: string): string {
  if (lid === undefined) return '';
  const top = rings[rings.length - 1];
  const side = top.reduce((sum, [x]) => sum + x, 0) < -1 ? -1 : 1;
  const flat = top.map(([x, y]): Flat => [x * side, y]);
  const box = boundsOf(flat);
  const crossings = flat.flatMap(([x, y], at) => {
    const [toX, toY] = flat[(at + 1) % flat.length];
    const share = (box.x + box.width * 0.55 - x) / (toX - x);
    return share >= 0 && share < 1 ? [y + (toY - y) * share] : [];
  });
  const middle = crossings.reduce((sum, y) => sum + y, 0) / (crossings.length || 1);
  return c.clipped(outline, onPlane(pose, top[0][2], side, lidDrawing(lid, livery, box, middle)));
}

function paintSolid(c: Canvas, solid: Solid, livery: Livery, pose: Pose): string {
  const { material, nose } = solid;
  const rings = area(solid.rings[0]) < 0 ? solid.rings.map((ring) => [...ring].reverse()) : solid.rings;
  const seen = rings.map((ring) => ring.map((point) => project(point, pose)));
  const color = livery.colors[material];
  const shines = material === 'glow';
  let edges = polygon(seen[0]);
  let walls = '';
  for (let level = 1; level < rings.length; level++) {
    const byFill = new Map<string, string>();
    for (const at of rings[0].keys()) {
      const next = (at + 1) % rings[0].length;
      const corners = <Corner>(all: readonly (readonly Corner[])[]): Corner[] => [
        all[level - 1][at],
        all[level - 1][next],
        all[level][next],
        all[level][at],
      ];
      if (area(corners(seen)) < 1) continue;
      const light = lightOn(corners(rings), pose.turn);
      const painted = nose !== undefined && Math.max(rings[0][at][1], rings[0][next][1]) <= nose + 1;
      const fill = shaded(painted ? livery.colors.paint : color, shines ? 0.7 + light * 0.3 : light);
      byFill.set(fill, (byFill.get(fill) ?? '') + polygon(corners(seen)));
    }
    const seam = { dark: '#00000038', bright: '#ffffff58', glowing: '#00000030', none: undefined }[livery.style.seams];
    for (const [fill, outline] of byFill) walls += path(outline, fill, seam ?? fill, seam ? 1.2 : 1);
    edges += polygon(seen[level]);
  }
  const lid = polygon(seen[seen.length - 1]);
  const { x, y, width, height } = boundsOf(seen.flat());
  return (
    (solid.layer >= 2 && !shines ? `<g transform="translate(6 9)">${path(polygon(seen[0]), '#05030f48')}</g>` : '') +
    (shines ? '' : line(edges, OUTLINE, 4.5)) +
    walls +
    path(lid, shaded(color, shines ? 0.95 : 0.8)) +
    lidOf(c, solid, livery, pose, lid) +
    path(lid, c.linear(['#ffffff48', '#ffffff00', '#120d2a48'], 0.8), '#ffffff50', 1) +
    ((shines || material === 'glass') && width < 110
      ? `<g opacity=".5">${glow(c, x + width / 2, y + height / 2, width * 0.6 + 14, color, height * 0.6 + 14)}</g>`
      : '')
  );
}

function flame(c: Canvas, [x, y, size]: Point, color: string, length: number): string {
  const tongue = (half: number, reach: number): string =>
    svg`M${x - half} ${y}q${-half * 0.5} ${reach * 0.3} ${half} ${reach}q${half * 1.5} ${-reach * 0.7} ${half} ${-reach}z`;
  return (
    glow(c, x, y + 14, 46 * size, color, 62 * size) +
    path(tongue(17 * size, length * size), c.linear([color, `${color}90`, `${color}00`])) +
    path(tongue(10 * size, length * size * 0.55), c.linear(['#ffffff', '#ffffffc0', '#ffffff00']))
  );
}

/** The model as large as fits the box. Its flames, `burn` long, may reach outside. */
export function paintModel(c: Canvas, model: Model, livery: Livery, pose: Pose, box: Box, burn: number): string {
  const depth = ({ rings }: Solid): number =>
    rings[0].reduce((sum, point) => sum + project(point, pose)[1], 0) / rings[0].length;
  const ordered = [...model.solids].sort((a, b) => a.layer - b.layer || depth(a) - depth(b));
  const bounds = boundsOf(model.solids.flatMap(({ rings }) => rings.flat()).map((point) => project(point, pose)));
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height);
  const x = box.x + box.width / 2 - (bounds.x + bounds.width / 2) * scale;
  const y = box.y + box.height / 2 - (bounds.y + bounds.height / 2) * scale;
  const flames = burn === 0 ? [] : model.jets.map((jet) => flame(c, jet, livery.colors.glow, burn));
  const drawing =
    onPlane(pose, 8, 1, flames.join('')) + ordered.map((solid) => paintSolid(c, solid, livery, pose)).join('');
  return placed(x, y, scale, drawing);
}
