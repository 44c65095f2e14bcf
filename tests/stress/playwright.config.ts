import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config.ts';

// Few device pixels leave the CPU for more deeds.
export default defineConfig(everyday, {
  testDir: '.',
  timeout: 0,
  use: { screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'desktop',
      use: {
        viewport: { width: 960, height: 600 },
        deviceScaleFactor: 0.5,
        contextOptions: { reducedMotion: 'no-preference' },
      },
    },
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
  ],
});
