import { test as base, expect, type Page } from 'playwright/test';
import type { Client } from '#tests/support/client.ts';
import { startProvider, type TestProvider } from '#tests/support/provider.ts';
import { startWarmShop, type TestShop } from '#tests/support/shop.ts';

interface TestFixtures {
  /** The demo shop on Postgres, shared by a worker's tests: change only what you add yourself. */
  shop: TestShop;
  /** Push a pattern for each console error that the test provokes on purpose. */
  expectedErrors: RegExp[];
}

/** Add none in a spec: a file with worker fixtures of its own gets a new process and browser. */
interface WorkerFixtures {
  demoShop: TestShop;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  demoShop: [
    async ({}, use) => {
      const shop = await startWarmShop({ DEMO_DATA: '1' });
      await use(shop);
      await shop.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  shop: ({ demoShop }, use) => use(demoShop),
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

/** For a test that changes what the whole shop offers: `shop` is empty, and its own. */
export const testInOwnShop = test.extend({
  shop: async ({}, use) => {
    const shop = await startWarmShop();
    await use(shop);
    await shop.stop();
  },
});

/** The same, paying through a provider that the test can watch and disturb. */
export const testWithProvider = test.extend<{ provider: TestProvider }>({
  provider: async ({}, use) => {
    const provider = await startProvider();
    await use(provider);
    await provider.stop();
  },
  shop: async ({ provider }, use) => {
    const shop = await startWarmShop(provider.variables);
    await use(shop);
    await shop.stop();
  },
});

export { expect };
export { expectAccessible } from './accessibility.ts';

/** Gives the browser the session of someone who signed in over HTTP. */
export async function browseAs(page: Page, person: Client) {
  const cookies = [...person.cookies].map(([name, value]) => ({ name, value, url: person.url }));
  await page.context().addCookies(cookies);
}
