import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The long tests are in test/. If one began last, it would leave the other cores idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isUnit = ({ moduleId }: TestSpecification): number => +moduleId.startsWith(`${this.ctx.config.root}/src/`);
    return (await super.sort(files)).toSorted((a, b) => isUnit(a) - isUnit(b));
  }
}

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    exclude: ['test/redis', 'test/executable'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    sequence: { sequencer: LongFirst },
    globalSetup: 'test/own-data-folder.ts',
    // A worker keeps its modules from file to file, so a test must undo what it fakes, and cannot use vi.mock.
    isolate: false,
    // Under the runner's own module loader the engine is several times slower, so long tests import the built library.
    server: { deps: { external: [/\/dist\//] } },
  },
});
