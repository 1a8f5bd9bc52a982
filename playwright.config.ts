import { defineConfig } from 'playwright/test';

/** Fewer processes, as on a cheap phone, and no compiler that a page is too short-lived to repay. */
const LEAN_CHROMIUM = [
  '--disable-gpu',
  '--in-process-gpu',
  '--process-per-site',
  '--renderer-process-limit=1',
  '--js-flags=--no-turbofan --no-maglev',
];

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/support/global-setup.ts',
  forbidOnly: true,
  // A worker is replaced, with its browser and shop, when it changes project. With one for the
  // desktop and two for the phone, none has to.
  workers: 3,
  // Limits on a hang, not on speed: they must hold on a slow and busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: LEAN_CHROMIUM },
  },
  projects: [
    {
      name: 'desktop',
      workers: 1,
      use: { viewport: { width: 1440, height: 900 } },
      grepInvert: /@phone/,
    },
    {
      name: 'phone',
      workers: 2,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
      grepInvert: /@desktop/,
    },
  ],
});
