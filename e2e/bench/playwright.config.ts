import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

/** Measurements, not tests: they print figures and judge none. One at a time, or they would slow each other. */
export default defineConfig({
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../support/setup.ts',
  outputDir: '../test-results',
  use: { ...tests.use, trace: 'off', screenshot: 'off' },
  workers: 1,
  timeout: 20 * 60_000,
  reporter: 'list',
});
