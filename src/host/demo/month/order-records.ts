import { priceSale } from '#features/pricing/price-sale.ts';
import { storedActor, THE_SHOP } from '#server/actor.ts';
import type { products } from '#server/schema/catalog.ts';
import type { ledgerEntries } from '#server/schema/ledger.ts';
import type { orderEvents } from '#server/schema/order-events.ts';
import type { orderItems, orders } from '#server/schema/orders.ts';
import type { Story } from './calendar.ts';
import { contactOf, people } from './people.ts';

export type DemoProduct = Pick<
  typeof products.$inferSelect,
  'id' | 'name' | 'reference' | 'unit' | 'costCents' | 'priceCents'
>;

type Event = typeof orderEvents.$inferInsert & { createdAt: Date };

export interface OrderRecords {
  order: typeof orders.$inferInsert & { id: string };
  lines: (typeof orderItems.$inferInsert & { id: string; productId: string })[];
  entries: (typeof ledgerEntries.$inferInsert)[];
  events: Event[];
}

function price(story: Story, catalogue: readonly DemoProduct[]) {
  const { basket, times, discountBasisPoints: basisPoints, shippingCents = 0 } = story;
  const lines = Object.entries(basket).map(([start, quantity]) => {
    const product = catalogue.find(({ name }) => name.startsWith(start));
    if (!product?.priceCents) throw new Error(`The demo catalogue has no "${start}" to sell.`);
    return {
      productId: product.id,
      productName: product.name,
      displayName: null,
      productReference: product.reference,
      unit: product.unit,
      costCents: product.costCents,
      listPriceCents: product.priceCents,
      quantity: quantity * times,
    };
  });
  return priceSale(lines, {
    discount: basisPoints ? { kind: 'percent', basisPoints } : null,
    shippingFor: () => shippingCents,
  });
}

function historyOf(story: Story, orderId: string, entryId: string): Event[] {
  const { madeAt, deliveredAt, payment, terms } = story;
  const event = (
    kind: Event['kind'],
    status: string,
    paymentStatus: string,
    createdAt: Date,
  ): Event => ({
    orderId,
    kind,
    status,
    paymentStatus,
    createdAt,
    entryId: null,
    ...storedActor(THE_SHOP),
  });
  if (story.quoteValidUntil) return [event('quoted', 'pending', 'pending', madeAt)];

  const delivery = (paymentStatus: string): Event[] =>
    deliveredAt ? [event('status', 'delivered', paymentStatus, deliveredAt)] : [];
  if (terms === 'prepaid') {
    const paid = { ...event('status', 'confirmed', 'paid', madeAt), entryId };
    return [event('status', 'pending', 'pending', madeAt), paid, ...delivery('paid')];
  }
  const history = [event('status', 'confirmed', 'pending', madeAt), ...delivery('pending')];
  if (!payment) return history;
  const paymentStatus = payment.share === 1 ? 'paid' : 'pending';
  return [...history, { ...event('payment', 'delivered', paymentStatus, payment.at), entryId }];
}

/** The rows that the shop would hold had the story happened. */
export function recordsOf(
  story: Story,
  customerId: string,
  catalogue: readonly DemoProduct[],
): OrderRecords {
  const [id, entryId] = [crypto.randomUUID(), crypto.randomUUID()];
  const { madeAt, deliveredAt = null, quoteValidUntil = null, payment, method } = story;
  const { lines, subtotalCents, discount, discountCents, shippingCents, totalCents } = price(
    story,
    catalogue,
  );
  const amounts = { subtotalCents, discount, discountCents, shippingCents, totalCents };
  const { phone, address } = contactOf(story.by);
  const stage = deliveredAt ? 'delivered' : 'confirmed';

  return {
    order: {
      ...amounts,
      id,
      customerId,
      isDemo: true,
      idempotencyKey: id,
      requestFingerprint: id,
      paymentReference: id,
      state: quoteValidUntil ? 'quote' : 'placed',
      stage: quoteValidUntil ? 'unconfirmed' : stage,
      terms: story.terms,
      channel: story.channel,
      customerName: people[story.by].name,
      customerEmail: '',
      customerPhone: phone,
      customerAddress: story.shippingCents === undefined ? null : address,
      isShippingAgreed: amounts.shippingCents > 0,
      isSettled: quoteValidUntil !== null || payment?.share === 1,
      dueOn: story.dueOn ?? null,
      quotedAt: quoteValidUntil ? madeAt : null,
      quoteValidUntil,
      deliveredAt,
      expiresAt: madeAt,
      createdAt: madeAt,
    },
    lines: lines.map((line, position) => ({
      ...line,
      id: crypto.randomUUID(),
      orderId: id,
      position,
      handedOver: deliveredAt ? line.quantity : 0,
    })),
    entries: payment
      ? [
          {
            id: entryId,
            orderId: id,
            kind: 'payment',
            method,
            amountCents: Math.round(amounts.totalCents * payment.share),
            createdAt: payment.at,
            ...storedActor(THE_SHOP),
          },
        ]
      : [],
    events: historyOf(story, id, entryId),
  };
}
