import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();

// Without a GPU every pixel is drawn by the CPU, hence one small window and long time limits.
export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 480 },
    contextOptions: { reducedMotion: 'reduce' },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      executablePath: chromium,
      args: [
        '--use-angle=gl-egl', // llvmpipe, which is faster than the default SwiftShader
        '--ignore-gpu-blocklist',
        '--enable-gpu',
        '--disable-background-networking',
        '--disable-component-update',
      ],
    },
  },
});
