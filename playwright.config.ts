import { defineConfig } from '@playwright/test';
import which from 'which';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  fullyParallel: true,
  // These only end a test that has hung. A busy machine is several times slower than a quiet one.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 800 },
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: which.sync(process.env.CHROMIUM_PATH ?? 'chromium'),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-audio-output',
        // A name other than this computer's own, so that a page is an insecure context, as on a home network.
        '--host-resolver-rules=MAP cards.test 127.0.0.1',
      ],
    },
  },
});
