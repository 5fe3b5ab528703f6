import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * Files that leave a process changed, and so get one of their own: by `vi.mock`, by a fake IndexedDB, or by pdf.js,
 * whose slow stand-ins replace JSON's and Array's own functions. The rest share workers, and must undo what they fake.
 */
const APART = ['test/print/*.test.ts', 'src/server/gate.test.ts', 'src/web/studio/project/project.test.ts'];

/** The long tests are in test/. If one began last, it would leave the other cores idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      project.config.isolate ? 2 : +moduleId.startsWith(`${project.config.root}/src/`);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    sequence: { sequencer: LongFirst },
    globalSetup: 'test/own-data-folder.ts',
    // Under the runner's own module loader the engine is several times slower, so long tests import the built library.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'together',
          include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
          exclude: [...APART, 'test/redis', 'test/executable'],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'apart', include: APART } },
    ],
  },
});
