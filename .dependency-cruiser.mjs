/** A layer may import only from itself and the layers before it. The last five share a level. */
const LAYERS = [
  'core',
  'abilities',
  'rulesets',
  'sheets',
  'bots',
  'authoring',
  'match',
  'scenarios',
  'tutorial',
  'lab',
  'profile',
  'art',
  'online',
  'report',
  'print',
  'api|server|share|cli|web',
];

const within = (layers) => `^src/(${layers.join('|')})/`;

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, at) => ({
      name: `layer-order-${layer}`,
      severity: 'error',
      from: { path: within([layer]) },
      to: { path: '^src/', pathNot: within(LAYERS.slice(0, at + 1)) },
    })),
    {
      name: 'folder-without-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: within(LAYERS) },
      to: {},
    },
    {
      name: 'rules-use-no-node-api',
      severity: 'error',
      from: { path: within(['core', 'abilities', 'rulesets']) },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
  },
};
