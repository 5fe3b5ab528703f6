import { IcosahedronGeometry } from 'three';
import type { MaterialName } from './materials.ts';
import { around, at, ball, box, gem, lathe, type Piece, plate, put, ring, rod, turned, warped } from './workshop.ts';

function jewel(stone: MaterialName, radius: number, tall: number = 1): Piece[] {
  return [['gold', gem(radius * 1.35, tall).scale(1, 1, 0.4)], ...at([0, 0, radius * 0.3], [stone, gem(radius, tall)])];
}

function rock(material: MaterialName, width: number, height: number): Piece {
  const rough = warped(new IcosahedronGeometry(1, 1), (point) => {
    point.multiplyScalar(1 + 0.16 * Math.sin(9 * point.x + 5 * point.y + 13 * point.z));
    return point.setY(Math.max(point.y, -0.3) + 0.3);
  });
  return [material, rough.scale(width, height, width * 0.85)];
}

function crown(): Piece[] {
  const flame = plate('-23,0 23,0 12,14 7,28 15,42 9,56 0,76 -9,56 -15,42 -7,28 -12,14', 2, 2.5);
  const point: Piece[] = [
    ['gold', flame],
    ...at([0, 44, 3], ['ember', gem(9, 1.7)]),
    ...at([0, 81, 0], ['pearl', ball(6)]),
  ];
  return [
    ['gold', lathe('70,0 79,0 82,5 77,10 77,32 82,36 79,41 70,41 70,0', 36)],
    ['velvet', turned('70,25 67,58 44,84 0,90', 8)],
    ...at([0, 86, 0], ['gold', lathe('20,0 9,6 5,18 12,22 0,24', 12)]),
    ...at([0, 128, 0], ['ember', lathe('0,-20 14,-4 9,12 0,30', 6)]),
    ...around(6, () => put([0, 38, 74], [12, 0, 0], ...point)),
    ...around(6, () => put([0, 38, 75], [12, 0, 0], ['gold', plate('-13,0 13,0 4,13 0,30 -4,13', 2, 2)]), 0.5),
    ...around(12, (step) => at([0, 21, 77], step % 2 ? ['sapphire', gem(7)] : ['ruby', gem(10.5)])),
  ];
}

function chalice(): Piece[] {
  const handle = rod(
    [
      [48, 166, 0],
      [76, 178, 0],
      [88, 150, 0],
      [62, 118, 0],
      [36, 104, 0],
      [40, 88, 0],
      [52, 92, 0],
    ],
    5.5,
    22,
    0.4,
  );
  return [
    ['gold', lathe('0,0 50,0 50,6 45,10', 28)],
    ['silver', turned('45,10 26,19 11,36 7,58', 6, 28)],
    ['gold', turned('7,50 16,58 17,68 8,78 9,90 22,99', 10, 16)],
    ['silver', turned('8,94 36,108 50,136 53,168 59,190', 9, 28)],
    ['gold', lathe('58,187 61,189 60,193 56,192 50,170', 28)],
    ['gold', lathe('50,136 54,139 56,166 53,169', 28)],
    ['wine', lathe('54,181 0,181', 28)],
    ...around(2, () => [['gold', handle]]),
    ...around(10, (step) => at([0, 152, 55], [step % 2 ? 'ruby' : 'sapphire', gem(9, 1.25)]), 0.5),
    ...around(6, () => at([0, 63, 16], ['emerald', gem(5)])),
    ...around(8, () => put([0, 15, 35], [-62, 0, 0], ...jewel('ruby', 4.5))),
  ];
}

function crystals(): Piece[] {
  const shard = (stone: MaterialName, radius: number, length: number): Piece => [
    stone,
    lathe(`${radius * 0.62},0 ${radius},${length - radius * 1.5} 0,${length}`, 6),
  ];
  return [
    ...at([0, 4, 0], rock('stone', 66, 26)),
    ['gold', lathe('0,-14 78,-14 78,-9 72,-6 72,2 76,5 72,9 0,9', 8)],
    ...put([0, 20, 0], [-3, 10, 4], shard('amethyst', 27, 175)),
    ...around(5, (step) =>
      put([0, 20, 18], [20 + 4 * step, 0, 0], shard(step % 2 ? 'amethyst' : 'ice', 19 - step, 135 - 11 * step)),
    ),
    ...around(
      9,
      (step) => put([0, 16, 42], [42 + 9 * (step % 3), 0, 0], shard(step % 3 ? 'amethyst' : 'ice', 10, 62 - 3 * step)),
      0.4,
    ),
    ...around(8, () => at([0, -2, 67], ['amethyst', gem(5.5)]), 0.5),
  ];
}

function sword(): Piece[] {
  const guard = plate('0,-8 14,-3 32,-4 44,-15 43,1 33,6 13,6 0,13 -13,6 -33,6 -43,1 -44,-15 -32,-4 -14,-3', 5, 2.5);
  const whole: Piece[] = [
    ['steel', plate('-1,0 1,0 3,102 -3,102', 1, 10).scale(1, 1, 0.7)],
    ...at([0, 116, 0], ['gold', guard], ...around(2, () => at([0, 2, 5], ['sapphire', gem(8)]))),
    ['lapis', lathe('5,122 6,142 4.5,160', 12)],
    ...[132, 141, 150, 159].flatMap((height) => at([0, height, 0], ['gold', ring(5.6, 1.4, 12)])),
    ...at([0, 170, 0], ['gold', ball(11).scale(1, 1, 0.6)], ...around(2, () => at([0, 0, 5], ['ruby', gem(6.5)]))),
    ...[54, 72, 90].flatMap((height) => at([0, height, 0], ['sapphire', lathe('0,-14 11,0 0,14', 4).scale(0.8, 1, 1)])),
  ];
  return [
    ['moss', lathe('0,-6 70,-6 76,0 68,6 0,8', 11)],
    rock('stone', 54, 48),
    ...around(5, (step) => at([0, 2, 54], rock(step % 2 ? 'moss' : 'stone', 20 - 2 * step, 17 - 2 * step)), 0.3),
    ...around(7, () => at([0, 8, 69], ['sun', gem(3.5).rotateX(-1)])),
    ...put([0, 44, 0], [0, 14, -5], ...whole),
  ];
}

function egg(): Piece[] {
  const radiusAt = (height: number): number => 60 * Math.sqrt(1 - (height / 84) ** 2) * (1 - 0.17 * (height / 84));
  const profile = Array.from({ length: 15 }, (_, step) => -84 * Math.cos((Math.PI * step) / 14));
  const scales = Array.from({ length: 12 }, (_, row) => {
    const height = -80 * Math.cos(0.62 + row * 0.215);
    const radius = radiusAt(height);
    const lean = (Math.atan2(radiusAt(height + 1) - radiusAt(height - 1), 2) * 180) / Math.PI;
    const scale = lathe('1,0 0,1', 6)
      .rotateX(Math.PI / 2)
      .scale(radius * 0.245, 8 + radius * 0.11, 4.5);
    const metal = (step: number): MaterialName => (row > 9 || (step * 5 + row * 3) % 17 === 0 ? 'gold' : 'scale');
    return around(13, (step) => put([0, height, radius + 2], [lean - 7, 0, 0], [metal(step), scale]), row / 2);
  });
  const talon = rod(
    [
      [0, 10, 26],
      [0, 22, 52],
      [0, 50, 68],
      [0, 80, 67],
    ],
    10,
    9,
    0.05,
  );
  const shell = lathe(profile.map((height) => `${radiusAt(height)},${height}`).join(' '), 20);
  return [
    ...at([0, 102, 0], ['ember', shell], ...scales.flat()),
    ['iron', lathe('0,-8 62,-8 62,0 54,6 0,8')],
    ['gold', lathe('54,5 46,12 30,16 34,30')],
    ...around(5, () => [['gold', talon]], 0.3),
  ];
}

function hourglass(): Piece[] {
  const half: Piece[] = [
    ['wood', lathe('0,86 64,86 68,92 64,100 0,100')],
    ['gold', lathe('65,99 66,103 52,106 48,110 0,110')],
    ['gold', lathe('38,78 43,82 43,86')],
    ['glass', turned('5,0 12,12 34,36 42,60 37,82', 8, 20)],
    ...around(3, () => at([0, 0, 56], ['gold', lathe('4,6 7,11 3.5,17 4.5,62 8,70 4,76 8,86', 11)]), 0.3),
  ];
  return [
    ...half,
    ...half.map(([material, shape]): Piece => [material, shape.clone().scale(1, -1, 1)]),
    ...around(3, () => at([0, 0, 56], ['ruby', ball(8.5)]), 0.3),
    ...around(12, () => [-93, 93].flatMap((height) => at([0, height, 67], ['ice', gem(4.5)]))),
    ['sand', lathe('35,-82 38,-68 18,-54 1.3,-42 1.3,0 10,13 29,34 34,46 0,41', 20)],
    ...at([0, 110, 0], ['sapphire', lathe('18,0 20,5 11,13 0,14', 8)]),
  ];
}

function orrery(): Piece[] {
  const planets = [
    ['ruby', 34, 8, 70],
    ['sapphire', 54, 11, -30],
    ['emerald', 68, 9, 170],
  ] as const;
  const arms = planets.flatMap(([stone, reach, size, degrees], step) => {
    const arm = rod(
      [
        [0, 76 + 7 * (2 - step), 0],
        [reach * 0.8, 80 + 7 * (2 - step), 0],
        [reach, 124, 0],
      ],
      2,
      8,
    );
    return put([0, 0, 0], [0, degrees, 0], ['brass', arm], ...at([reach, 130, 0], [stone, ball(size, 14)]));
  });
  const hoop = (radius: number): Piece['1'] =>
    lathe(`${radius},-3 ${radius + 4},-3 ${radius + 4},3 ${radius},3 ${radius},-3`, 40);
  return [
    ['lapis', lathe('0,0 54,0 54,12 0,13')],
    ['gold', lathe('55,10 56,14 44,17 20,22 8,32 13,40 5,48 4,112', 20)],
    ...around(12, () => at([0, 6, 54], ['gold', gem(4)])),
    ...at(
      [0, 62, 0],
      ['brass', lathe('0,-3 22,-3 22,3 0,3')],
      ...around(12, () => at([0, 0, 24], ['brass', box(6, 6, 7)])),
    ),
    ...at([0, 132, 0], ['sun', ball(21, 20)]),
    ...arms,
    ...put([0, 132, 0], [90, 20, 0], ['gold', ring(88, 4, 40)]),
    ...put([0, 132, 0], [62, -50, 0], ['silver', ring(77, 2.2, 40)]),
    ...put([0, 132, 0], [12, 0, 18], ['gold', hoop(80)], ...around(12, () => at([0, 0, 84], ['sapphire', gem(4.5)]))),
    ...at([0, 221, 0], ['gold', lathe('7,0 3,5 8,13 0,26', 4)]),
  ];
}

function chest(): Piece[] {
  const arch = (width: number, radius: number): Piece['1'] => {
    const points = Array.from({ length: 9 }, (_, step) => (Math.PI * step) / 8);
    const edge = points.map((angle) => `${radius * Math.cos(angle)},${0.7 * radius * Math.sin(angle)}`);
    return plate(edge.join(' '), width, 1).rotateY(Math.PI / 2);
  };
  const straps = [-68, -26, 26, 68];
  const rivets = [-20, 0, 20].flatMap((height) => at([0, height, 5], ['silver', gem(3)]));
  const strap: Piece[] = [['gold', plate('-4,-32 4,-32 4,32 -4,32', 6, 2)], ...rivets];
  const lid = at(
    [0, 0, 44],
    ['wood', arch(148, 43)],
    ['velvet', box(126, 4, 76)],
    ['gold', box(134, 3, 83)],
    ...put([0, -2, 0], [90, 0, 0], ...jewel('sapphire', 13)),
  );
  for (const x of straps) lid.push(...at([x, 0.6, 44], ['gold', arch(8, 47)]));
  const coin: Piece = ['gold', lathe('0,-1.5 10,-1.5 10,1.5 0,3', 11)];
  const spill = Array.from({ length: 40 }, (_, step) => {
    const [x, z] = [Math.sin(step * 2.4), Math.cos(step * 2.4)].map((way) => way * Math.sqrt(step / 40));
    const stone = (['ruby', 'emerald', 'sapphire'] as const)[step % 3];
    const piece: Piece = step % 5 === 1 ? [stone, lathe('0,-8 12,3 7,9 0,9', 6)] : coin;
    return put([60 * x, 94 - step * 0.55, 34 * z], [15 + ((step * 37) % 30), step * 70, 0], piece);
  });
  return [
    ...[12, 34, 56].flatMap((height) => at([0, height, 0], ['wood', plate('-68,-8 68,-8 68,8 -68,8', 82, 3)])),
    ...[2, 66].flatMap((height) => at([0, height, 0], ['gold', plate('-72,-2 72,-2 72,2 -72,2', 90, 2)])),
    ...straps.flatMap((x) => around(2, () => at([x, 34, 42], ...strap))),
    ...at([0, 46, 46], ['gold', plate('-12,14 12,14 12,-6 0,-18 -12,-6', 2, 2)], ...at([0, 1, 3], ['ruby', gem(8)])),
    ...at([0, 68, 0], ['gold', lathe('64,0 40,15 0,23', 12).scale(1, 1, 0.62)]),
    ...spill.flat(),
    ...put([0, 70, -44], [-72, 0, 0], ...lid),
  ];
}

/** By file name. */
export const MODELS: Readonly<Record<string, () => Piece[]>> = {
  ember_crown: crown,
  chalice,
  crystal_cluster: crystals,
  sword_in_stone: sword,
  dragon_egg: egg,
  hourglass,
  orrery,
  chest,
};
