import type { Client } from './client.ts';

/** What an admin can do to one order, over HTTP. */
export function orderDesk(admin: Client, orderId: string) {
  const order = `/api/admin/orders/${orderId}`;
  const payment = `/api/admin/payments/${orderId}`;
  const read = async () => (await admin.get(order)).body;

  return {
    read,
    moveTo: (status: string, note?: string) => admin.post(`${order}/status`, { status, note }),
    payLater: (terms: string, changeForCents?: number) =>
      admin.post(`${order}/terms`, { terms, changeForCents }),
    track: (note: string) => admin.post(`${order}/tracking`, { note }),
    annotate: (note: string) => admin.post(`${order}/notes`, { note }),
    confirm: (extra = {}) => admin.post(`${payment}/confirm`, { method: 'cash', ...extra }),
    refund: (amountCents: number, refundedBeforeCents = 0) =>
      admin.post(`${payment}/refund`, { amountCents, refundedBeforeCents }),
    transact: (kind: string, amountCents: number, key: string = crypto.randomUUID()) =>
      admin.post(
        `${order}/transactions`,
        { kind, method: 'cash', amountCents },
        { 'Idempotency-Key': key },
      ),
    keep: (amountCents: number) => admin.post(`${payment}/keep`, { amountCents, reason: 'Frete' }),
    reverse: (entryId: string) => admin.post(`${payment}/reverse`, { entryId, reason: 'Engano' }),
    /** Decides on the order's latest payment. */
    async resolve(resolution: 'accepted' | 'refunded') {
      const paymentId = (await read()).payments.at(-1).id;
      return admin.post(`${payment}/resolve`, { paymentId, resolution });
    },
  };
}
