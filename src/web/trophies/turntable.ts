/** A model that turns on a canvas. This file brings in three, so it is loaded only when a model is shown. */
import {
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  Mesh,
  MeshMatcapMaterial,
  PerspectiveCamera,
  SRGBColorSpace,
  WebGLRenderer,
} from 'three';
import { type Part, POSE, partsOf } from '../../art/model/parts.ts';
import { MATCAP_SIZE, matcap } from '../../art/model/studio.ts';
import type { Model } from '../../profile/trophies/obj.ts';

const RADIANS_A_MS = (2 * Math.PI) / 14_000;
/** Far enough to be framed as the still picture is, and near enough for light to slide over flat faces. */
const DISTANCE = 9;
const VIEW_DEGREES = (360 / Math.PI) * Math.atan(1.03 / DISTANCE);

export interface Turntable {
  /** Whether it turns by itself. */
  spin(on: boolean): void;
  /** Frees all that it holds, and takes its canvas away. */
  dispose(): void;
}

function meshOf({ geometry, material }: Part): Mesh<Part['geometry'], MeshMatcapMaterial> {
  const ball = new DataTexture(matcap(material), MATCAP_SIZE, MATCAP_SIZE);
  Object.assign(ball, { colorSpace: SRGBColorSpace, magFilter: LinearFilter, minFilter: LinearFilter });
  ball.needsUpdate = true;
  const { opacity } = material;
  const surface = { opacity, transparent: opacity < 1, depthWrite: opacity === 1, side: DoubleSide };
  const vertexColors = geometry.hasAttribute('color');
  return new Mesh(geometry, new MeshMatcapMaterial({ ...surface, vertexColors, matcap: ball }));
}

/** Adds a canvas to `stage`, which must be square. Gives undefined where there is no WebGL. */
export function openTurntable(stage: HTMLElement, model: Model): Turntable | undefined {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true });
  if (context === null) return undefined;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  const camera = new PerspectiveCamera(VIEW_DEGREES, 1, DISTANCE - 2, DISTANCE + 2).translateZ(DISTANCE);
  const meshes = partsOf(model).map(meshOf);
  const table = new Group().add(...meshes);
  table.rotation.set(POSE.tilt, POSE.turn, 0);

  let held: number | undefined;
  const draw = (): void => renderer.render(table, camera);
  function turn(radians: number): void {
    table.rotation.y += radians;
    draw();
  }
  canvas.onpointerdown = ({ pointerId, clientX }) => {
    canvas.setPointerCapture(pointerId);
    held = clientX;
  };
  canvas.onpointermove = ({ clientX }) => {
    if (held === undefined) return;
    turn(((clientX - held) / canvas.clientWidth) * 2 * Math.PI);
    held = clientX;
  };
  canvas.onlostpointercapture = () => {
    held = undefined;
  };
  // The still picture shows whenever the canvas does not.
  canvas.addEventListener('webglcontextlost', () => canvas.remove());

  const sizing = new ResizeObserver(() => {
    renderer.setDrawingBufferSize(stage.clientWidth, stage.clientWidth, Math.min(2, devicePixelRatio));
    draw();
  });
  sizing.observe(stage);
  stage.append(canvas);
  return {
    spin(on: boolean): void {
      let last: number | undefined;
      function advance(now: number): void {
        if (held === undefined) turn((now - (last ?? now)) * RADIANS_A_MS);
        last = now;
      }
      renderer.setAnimationLoop(on ? advance : null);
    },
    dispose(): void {
      sizing.disconnect();
      canvas.remove();
      for (const { geometry, material } of meshes) {
        for (const owned of [geometry, material.matcap, material]) owned?.dispose();
      }
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
