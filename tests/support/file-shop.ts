import { afterAll } from 'vitest';
import type { Variables } from './processes.ts';
import { startProvider } from './provider.ts';
import { startWarmShop } from './shop.ts';

/** One shop for all the tests of a file, stopped after the last. Await it at the top of the file. */
export async function shopForThisFile(variables: Variables = {}) {
  const shop = await startWarmShop(variables);
  afterAll(() => shop.stop());
  return shop;
}

/** The same, paying through a provider that the tests can watch and disturb. */
export async function shopWithProvider(variables: Variables = {}) {
  const provider = await startProvider();
  afterAll(() => provider.stop());
  return { provider, shop: await shopForThisFile({ ...provider.variables, ...variables }) };
}
