import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import type { Client } from '../client.ts';
import { orderDesk } from '../order-desk.ts';
import type { Action, Stage, Turn } from './action.ts';
import { placeOrder } from './buyer-actions.ts';
import { expectAccountToAddUp } from './credit-actions.ts';
import { expectMoneyToAddUp } from './money-invariants.ts';
import { expectLinesToAddUp, expectStockToAddUp } from './stock-invariants.ts';
import { returnedCentsOf, ROLL, type Tally } from './tally.ts';

const MONEY_LISTS = ['pay', 'collect', 'refund', 'review'];

export interface Step {
  name: string;
  /** Chooses among the orders. */
  target: number;
  size: number;
  /** Tried on any order, whether or not it suits. */
  isBlind: boolean;
}

const went: Turn['went'] = async (call) => {
  const { status, text, body } = await call;
  if (body?.error?.code === 'CUSTOMER_BLOCKED') return false;
  // A 400 or a 404 would mean that the action no longer asks for anything.
  if (![200, 409, 429].includes(status)) throw new Error(`The shop answered ${status}: ${text}`);
  return status === 200;
};

async function stockShelves({ shop }: Stage): Promise<Tally['shelves']> {
  async function shelf(changes: Parameters<typeof shop.product>[0] & object) {
    const { id, priceCents } = await shop.product(changes);
    const { stockOnHand } = changes;
    return { id, priceCents, counted: stockOnHand ?? 0, countedInRound: stockOnHand && -1 };
  }
  return {
    bags: await shelf({ priceCents: 3690, stockOnHand: 12 }),
    cable: await shelf({ priceCents: 247, unit: 'm', stockOnHand: 900, quantityPrices: [ROLL] }),
    sand: await shelf({ priceCents: 900 }),
  };
}

/** Reads every order's screen, and holds them, the lists and the stock against the tally. */
async function audit(admin: Client, { sales, shelves }: Tally) {
  const orders: AdminOrder[] = await Promise.all(
    sales.map(({ orderId }) => orderDesk(admin, orderId).read()),
  );
  const list = async (task: string) =>
    (
      await admin.get(
        `/api/admin/orders?pageSize=100&task=${task}&customerId=${orders[0].customerId}`,
      )
    ).text;
  const lists = await Promise.all(MONEY_LISTS.map(list));

  for (const [index, sale] of sales.entries()) {
    const showingIt = MONEY_LISTS.filter((_, position) => lists[position].includes(sale.orderId));
    expectMoneyToAddUp(sale, orders[index], showingIt, returnedCentsOf({ shelves }, sale));
    expectLinesToAddUp(sale, orders[index]);
  }
  await expectAccountToAddUp(admin, orders);
  const live = sales.filter((_, index) => orders[index].status !== 'cancelled');
  await Promise.all(
    Object.values(shelves).map((shelf) => expectStockToAddUp(admin, shelf, { sales, live })),
  );
  return orders;
}

/**
 * Plays the rounds with a new buyer and new products. The steps of one round run at the same time,
 * and the books are checked after each round. Returns the names of the actions that took effect.
 */
export async function play(stage: Stage, actions: Record<string, Action>, rounds: Step[][]) {
  const tally: Tally = { sales: [], shelves: await stockShelves(stage) };
  const cast = { ...stage, tally, went, buyer: await stage.shop.customer() };
  await placeOrder({ ...cast, size: 1 }, false);
  await placeOrder({ ...cast, size: 2 }, true);
  let orders = await audit(stage.admin, tally);
  const done: { round: number; name: string; order: number }[] = [];

  async function take({ name, target, size, isBlind }: Step, round: number) {
    const { suits = () => true, run } = actions[name];
    const choices = isBlind || !orders.some(suits) ? orders : orders.filter(suits);
    const seen = choices[target % choices.length];
    const [order, note] = [orders.indexOf(seen), crypto.randomUUID()];
    if (await run({ ...cast, round, sale: tally.sales[order], seen, size, note }))
      done.push({ round, name, order });
  }

  try {
    for (const [round, steps] of rounds.entries()) {
      const last = steps.filter(({ name }) => actions[name].goesLast);
      const racing = steps.filter((step) => !last.includes(step));
      await Promise.all(racing.map((step) => take(step, round)));
      for (const step of last) await take(step, round);
      orders = await audit(stage.admin, tally);
    }
  } catch (cause) {
    const story = done.map(({ round, name, order }) => `round ${round}, order ${order}: ${name}`);
    throw new Error(`The books went wrong after:\n${story.join('\n')}`, { cause });
  }
  return done.map(({ name }) => name);
}
