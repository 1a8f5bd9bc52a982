// Sales at other than the list price, and sales to other records that are then merged into the buyer's.

import { expect } from 'vitest';
import { ADDRESS, orderFor } from '../client.ts';
import { salesCounter, stranger } from '../sales-counter.ts';
import type { Action, Turn } from './action.ts';
import { writeDown } from './counter-actions.ts';
import { ROLL, totalOf, type Bargain } from './tally.ts';

/** The body of an order, or of a staff sale, that the shop must price as the tally does. */
function requestFor({ tally }: Turn, bargain: Bargain) {
  return {
    ...orderFor(),
    items: [...bargain.quantities].map(([productId, quantity]) => ({ productId, quantity })),
    expectedTotalCents: totalOf(tally, bargain),
  };
}

function cableAndSand({ tally: { shelves }, size }: Turn, metres = size + 0.5) {
  return new Map([
    [shelves.cable.id, metres],
    [shelves.sand.id, size],
  ]);
}

function noteSale(turn: Turn, orderId: string, bargain: Bargain, terms = 'prepaid') {
  const sold = { ...bargain, orderId, totalCents: totalOf(turn.tally, bargain), isPickup: false };
  return writeDown(turn, sold, { terms });
}

async function mergeIntoBuyer({ admin, seen }: Turn, orderId: string) {
  const duplicateId = (await admin.get(`/api/admin/orders/${orderId}`)).body.customerId;
  const merged = await admin.post(`/api/admin/customers/${seen.customerId}/merge`, { duplicateId });
  expect(merged.body).toMatchObject({ id: seen.customerId });
}

/** The shop refuses a total other than the tally's, so a sale that goes through was priced right. */
async function sellOnDelivery(turn: Turn, bargain: Bargain, fields: object) {
  const { admin, seen, went } = turn;
  const { items, expectedTotalCents } = requestFor(turn, bargain);
  const sale = { customer: { id: seen.customerId }, address: ADDRESS, terms: 'on_delivery' };
  const call = salesCounter(admin).sell({ ...sale, items, expectedTotalCents, ...fields });
  return (await went(call)) ? ((await call).body.orderId as string) : undefined;
}

async function bargainAtTheCounter(turn: Turn) {
  const { cable, sand } = turn.tally.shelves;
  const discountBasisPoints = turn.size * 333;
  const bargain = {
    quantities: cableAndSand(turn, ROLL.fromQuantity + 0.5),
    agreedPrices: new Map([
      [cable.id, ROLL.unitPriceCents],
      [sand.id, 777],
    ]),
    discountBasisPoints,
  };
  const [roll, sacks] = requestFor(turn, bargain).items;
  const items = [roll, { ...sacks, unitPriceCents: 777 }];
  const orderId = await sellOnDelivery(turn, bargain, { items, discountBasisPoints });
  return orderId !== undefined && noteSale(turn, orderId, bargain, 'on_delivery');
}

async function sellToARegular(turn: Turn) {
  const { admin, tally } = turn;
  const { name: fullName, phone } = stranger();
  const { id } = (await admin.post('/api/admin/customers', { fullName, phone })).body;
  const giveDiscount = (discountBasisPoints: number) =>
    admin.post(`/api/admin/customers/${id}/discount`, { discountBasisPoints });
  const bargain = {
    quantities: cableAndSand(turn),
    agreedPrices: new Map([
      [tally.shelves.cable.id, 222],
      [tally.shelves.sand.id, 810],
    ]),
  };

  await giveDiscount(1000);
  const orderId = await sellOnDelivery(turn, bargain, { customer: { id } });
  if (!orderId) return false;
  // A merge would hand the discount on to the buyer.
  await giveDiscount(0);
  await mergeIntoBuyer(turn, orderId);
  return noteSale(turn, orderId, bargain, 'on_delivery');
}

async function raceForACoupon(turn: Turn) {
  const { admin, buyer, note, went } = turn;
  const couponCode = `C${note.slice(0, 8)}`;
  const discount = { kind: 'percent', basisPoints: 750 };
  await admin.post('/api/admin/coupons', { code: couponCode, discount, mostUses: 1 });
  const bargain = { quantities: cableAndSand(turn), discountBasisPoints: discount.basisPoints };

  const calls = [1, 2].map(() => buyer.submit({ ...requestFor(turn, bargain), couponCode }));
  const outcomes = await Promise.all(calls.map(went));
  expect(outcomes, 'the orders that took a coupon of one use').not.toEqual([true, true]);
  const winner = calls[outcomes.indexOf(true)];
  return winner !== undefined && noteSale(turn, (await winner).body.orderId, bargain);
}

async function buyAsAGuest(turn: Turn) {
  const { shop, note, went } = turn;
  const bargain = { quantities: cableAndSand(turn) };
  const order = { ...requestFor(turn, bargain), customer: stranger() };
  // From a network of its own, so that the limits on guests do not end the action's chances.
  const headers = { 'Idempotency-Key': note, 'X-Forwarded-For': `2001:db8:${note.slice(0, 4)}::1` };
  const call = shop.visitor().post('/api/orders/guest', order, headers);
  if (!(await went(call))) return false;
  const { orderId } = (await call).body;
  await mergeIntoBuyer(turn, orderId);
  return noteSale(turn, orderId, bargain);
}

/** The replaced order's goods must be free again, which the tally of reservations shows. */
async function orderAndReplace(turn: Turn) {
  const { buyer, note, went } = turn;
  const [first, second] = [2, 3].map((metres) => ({ quantities: cableAndSand(turn, metres) }));
  const original = buyer.submit(requestFor(turn, first), note);
  if (!(await went(original))) return false;
  await noteSale(turn, (await original).body.orderId, first);

  const replacement = buyer.submit({ ...requestFor(turn, second), replacesKeys: [note] });
  return (await went(replacement)) && noteSale(turn, (await replacement).body.orderId, second);
}

async function blockForAMoment({ admin, seen, went }: Turn) {
  const setBlocked = (isBlocked: boolean) =>
    went(admin.post(`/api/admin/customers/${seen.customerId}/block`, { isBlocked }));
  return (await setBlocked(true)) && setBlocked(false);
}

export const priceActions: Record<string, Action> = {
  'bargain a roll at the counter': { weight: 2, run: bargainAtTheCounter },
  'sell to a customer with a discount, and merge them': { run: sellToARegular },
  'race for the last use of a coupon': { run: raceForACoupon },
  'buy as a guest, and be merged': { run: buyAsAGuest },
  'order, and replace the order': { run: orderAndReplace },
  'block the buyer for a moment': { run: blockForAMoment },
};
