import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buyerActions } from '#tests/support/books/buyer-actions.ts';
import { changeActions } from '#tests/support/books/change-actions.ts';
import { counterActions } from '#tests/support/books/counter-actions.ts';
import { creditActions } from '#tests/support/books/credit-actions.ts';
import { goodsActions } from '#tests/support/books/goods-actions.ts';
import { moneyActions } from '#tests/support/books/money-actions.ts';
import { play } from '#tests/support/books/play.ts';
import { PICKUP } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';

const { shop, provider } = await shopWithProvider();
const admin = await shop.admin();
await admin.post('/api/admin/delivery/settings', PICKUP);

/** Whatever moves money or stock has an entry in one of these tables. */
const actions = {
  ...buyerActions,
  ...goodsActions,
  ...changeActions,
  ...moneyActions,
  ...creditActions,
  ...counterActions,
};

const names = Object.entries(actions).map(([name, { weight = 1 }]) => ({
  arbitrary: fc.constant(name),
  weight,
}));
const step = fc.record({
  name: fc.oneof(...names),
  target: fc.nat(3),
  size: fc.integer({ min: 1, max: 5 }),
  isBlind: fc.nat(5).map((die) => die === 5),
});
const rounds = fc.array(fc.array(step, { minLength: 2, maxLength: 6 }), {
  minLength: 8,
  maxLength: 12,
});

test('stock and money add up after any interleaving of what buyers and staff can do', async () => {
  const tookEffect = new Set<string>();
  const property = fc.asyncProperty(rounds, async (script) => {
    for (const name of await play({ shop, provider, admin }, actions, script)) tookEffect.add(name);
  });
  // A race does not repeat itself, so a failure is told as it happened instead of being shrunk.
  await fc.assert(property, { seed: 20_261_225, numRuns: 20, unbiased: true, endOnFailure: true });
  expect(Object.keys(actions).filter((name) => !tookEffect.has(name))).toEqual([]);
}, 300_000);
