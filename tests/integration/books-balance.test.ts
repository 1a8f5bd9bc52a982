import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { buyerActions } from '#tests/support/books/buyer-actions.ts';
import { changeActions } from '#tests/support/books/change-actions.ts';
import { counterActions } from '#tests/support/books/counter-actions.ts';
import { creditActions } from '#tests/support/books/credit-actions.ts';
import { goodsActions } from '#tests/support/books/goods-actions.ts';
import { moneyActions } from '#tests/support/books/money-actions.ts';
import { play } from '#tests/support/books/play.ts';
import { priceActions } from '#tests/support/books/price-actions.ts';
import { truckActions } from '#tests/support/books/truck-actions.ts';
import { PICKUP } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';

const { shop, provider } = await shopWithProvider({ TRUSTED_PROXY: '127.0.0.1' });
const admin = await shop.admin();
await admin.post('/api/admin/delivery/settings', PICKUP);
await shop.change((tx) => saveSettings(tx, { guest_checkout: 'on' }));

/** Whatever moves money or stock has an entry in one of these tables. */
const actions = {
  ...buyerActions,
  ...goodsActions,
  ...changeActions,
  ...moneyActions,
  ...creditActions,
  ...counterActions,
  ...priceActions,
  ...truckActions,
};

/** @param favoured Actions to try far more often than their weights say. */
function scripts(favoured: string[]) {
  const names = Object.entries(actions).map(([name, { weight = 1 }]) => ({
    arbitrary: fc.constant(name),
    weight: favoured.includes(name) ? 20 : weight,
  }));
  const step = fc.record({
    name: fc.oneof(...names),
    target: fc.nat(7),
    size: fc.integer({ min: 1, max: 5 }),
    isBlind: fc.nat(5).map((die) => die === 5),
  });
  return fc.array(fc.array(step, { minLength: 2, maxLength: 6 }), { minLength: 8, maxLength: 12 });
}

test('stock and money add up after any interleaving of what buyers and staff can do', async () => {
  const untried = new Set(Object.keys(actions));
  async function playOut(numRuns: number, seed: number, favoured: string[] = []) {
    const property = fc.asyncProperty(scripts(favoured), async (script) => {
      for (const name of await play({ shop, provider, admin }, actions, script))
        untried.delete(name);
    });
    // A race does not repeat itself, so a failure is told as it happened instead of being shrunk.
    await fc.assert(property, { seed, numRuns, unbiased: true, endOnFailure: true });
  }

  await playOut(20, 20_261_225);
  // An action can lose every race that it was in. It then gets more chances, until it has its effect.
  for (let seed = 1; seed <= 20 && untried.size > 0; seed++) await playOut(1, seed, [...untried]);
  expect([...untried]).toEqual([]);
}, 600_000);
