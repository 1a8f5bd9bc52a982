import type { Client } from './client.ts';

/** What an admin can do to one order, over HTTP. */
export function orderDesk(admin: Client, orderId: string) {
  const order = `/api/admin/orders/${orderId}`;
  const payment = `/api/admin/payments/${orderId}`;
  const read = async () => (await admin.get(order)).body;

  /** @param quantities For each line of the order, in its order. A zero leaves the line out. */
  async function slip(
    route: string,
    quantities: number[],
    extra: object,
    key: string = crypto.randomUUID(),
  ) {
    const { version, items } = await read();
    const lines = quantities.flatMap((quantity, index) =>
      quantity ? { lineId: items[index].id, quantity } : [],
    );
    return admin.post(
      `${order}/${route}`,
      { version, lines, ...extra },
      { 'Idempotency-Key': key },
    );
  }

  return {
    read,
    moveTo: (status: string, note?: string) => admin.post(`${order}/status`, { status, note }),
    payLater: (terms: string, changeForCents?: number) =>
      admin.post(`${order}/terms`, { terms, changeForCents }),
    edit: async (items: object[], extra = {}, headers?: Record<string, string>) =>
      admin.post(`${order}/edit`, { version: (await read()).version, items, ...extra }, headers),
    preview: (items: object[], extra = {}) =>
      admin.post(`${order}/edit/preview`, { version: 0, items, ...extra }),
    handOver: (quantities: number[], extra = {}, key?: string) =>
      slip('handovers', quantities, extra, key),
    takeBack: (quantities: number[], extra = {}, key?: string) =>
      slip('returns', quantities, { restock: true, ...extra }, key),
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
