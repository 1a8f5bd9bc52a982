import { test as base, expect, type Page } from 'playwright/test';
import type { Client } from '#tests/support/client.ts';
import { startShop, type TestShop } from '#tests/support/shop.ts';

interface TestFixtures {
  /** Push a pattern for each console error that the test provokes on purpose. */
  expectedErrors: RegExp[];
}

interface WorkerFixtures {
  /** The demo shop on Postgres, shared by a worker's tests: change only what you add yourself. */
  shop: TestShop;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  shop: [
    async ({}, use) => {
      const shop = await startShop({ DEMO_DATA: '1' });
      await use(shop);
      await shop.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ shop }, use) => use(shop.url),
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error')
          errors.push(`${message.text()} (${message.location().url})`);
      });
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],
});

export { expect };
export { expectAccessible } from './accessibility.ts';

/** Gives the browser the session of someone who signed in over HTTP. */
export async function browseAs(page: Page, person: Client) {
  const cookies = [...person.cookies].map(([name, value]) => ({ name, value, url: person.url }));
  await page.context().addCookies(cookies);
}
