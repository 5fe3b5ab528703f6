import { Box3, type BufferGeometry, type Mesh, Vector3 } from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Material, Model } from '../../profile/trophies/obj.ts';

/** How a model first stands, in radians: tipped towards the viewer, and turned. */
export const POSE = { tilt: 0.26, turn: -0.42 };

const SMOOTH_BELOW = (34 * Math.PI) / 180;
/** Points are merged when they are a hundredth of a unit apart, so smoothing is done at this size. */
const SMOOTHING_SIZE = 1000;
const MARGIN = 1.05;

export interface Part {
  readonly geometry: BufferGeometry;
  readonly material: Material;
}

/** A model's triangles, centred and sized to stay between -1 and 1 however they are turned. Clear parts come last. */
export function partsOf({ obj, materials }: Model): Part[] {
  const group = new OBJLoader().parse(obj);
  const centre = new Box3().setFromObject(group).getCenter(new Vector3()).negate();
  const shapes = group.children.map((mesh) => (mesh as Mesh).geometry.translate(centre.x, centre.y, centre.z));
  let reach = 0;
  for (const { array } of shapes.map((shape) => shape.getAttribute('position'))) {
    for (let at = 0; at < array.length; at += 3) {
      const out = Math.hypot(array[at], array[at + 2]);
      reach = Math.max(reach, out, Math.abs(array[at + 1]) * Math.cos(POSE.tilt) + out * Math.sin(POSE.tilt));
    }
  }
  const [up, down] = [SMOOTHING_SIZE / reach, 1 / SMOOTHING_SIZE / MARGIN];
  return shapes
    .map((shape, at) => ({
      geometry: toCreasedNormals(shape.scale(up, up, up), SMOOTH_BELOW).scale(down, down, down),
      material: materials[at],
    }))
    .sort((a, b) => b.material.opacity - a.material.opacity);
}
