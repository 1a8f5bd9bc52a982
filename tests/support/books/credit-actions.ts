import { expect } from 'vitest';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import type { Client } from '../client.ts';
import { creditDesk } from '../credit-desk.ts';
import { orderDesk } from '../order-desk.ts';
import type { Action, Turn } from './action.ts';
import { sum } from './tally.ts';

/** Two or three orders reach it. */
const LIMIT_CENTS = 30_000;

function payLater(terms: string): Action['run'] {
  return async ({ admin, sale, seen, went }) => {
    if (terms === 'on_account') await creditDesk(admin, seen.customerId).allow(LIMIT_CENTS);
    if (!(await went(orderDesk(admin, sale.orderId).payLater(terms)))) return false;
    sale.paysLater = true;
    return true;
  };
}

/** The shop chooses the orders, so the tally can only insist that their shares make up the whole. */
async function payAccount({ admin, tally, seen, size, note, went }: Turn) {
  const [cents, key] = [size * 2500, crypto.randomUUID()];
  const send = () => went(creditDesk(admin, seen.customerId).pay(cents, key, note));
  if (!(await Promise.all([send(), send()])).some(Boolean)) return false;

  const shares = tally.sales.map(async (sale) => {
    const { ledger }: AdminOrder = await orderDesk(admin, sale.orderId).read();
    const share = ledger.find((entry) => entry.note === note);
    if (share) sale.deeds.set(note, { kind: 'took', cents: share.amountCents });
    return share?.amountCents ?? 0;
  });
  expect(sum(await Promise.all(shares)), 'the shares of a payment on account').toBe(cents);
  return true;
}

const isOwed = ({ balanceCents }: AdminOrder) => balanceCents > 0;

export const creditActions: Record<string, Action> = {
  'let it be paid on delivery': { suits: isOwed, weight: 2, run: payLater('on_delivery') },
  'put it on account': { suits: isOwed, weight: 3, run: payLater('on_account') },
  'pay part of the account': {
    suits: isOwed,
    weight: 2,
    async run(turn) {
      // Among so many actions, chance alone seldom leaves a debt on account to be paid.
      if (turn.seen.terms !== 'on_account') await payLater('on_account')(turn);
      return payAccount(turn);
    },
  },
  'cancel before it leaves': {
    suits: (order) => order.terms !== 'prepaid' && isOwed(order),
    run: ({ buyer, sale, went }) => went(buyer.post(`/api/orders/${sale.orderId}/cancel`)),
  },
};

/** @param orders All of one customer's, with their balances already held against the tally. */
export async function expectAccountToAddUp(admin: Client, orders: AdminOrder[]) {
  const balances = orders
    .filter(({ terms }) => terms === 'on_account')
    .map(({ balanceCents }) => balanceCents);
  expect(await creditDesk(admin, orders[0].customerId).read(), 'the statement').toMatchObject({
    closingCents: sum(balances),
    credit: { owedCents: sum(balances.filter((cents) => cents > 0)) },
  });
}
