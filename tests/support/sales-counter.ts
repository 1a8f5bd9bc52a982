import { randomInt } from 'node:crypto';
import type { SaleMade } from '#features/sales/admin-contracts.ts';
import type { Client } from './client.ts';

/** Somebody the shop has never sold to. */
export function stranger() {
  return { name: 'Zé da Obra', phone: `319${randomInt(10_000_000, 100_000_000)}` };
}

/** The body of a pickup for a new customer, who pays on collecting it. */
export function saleOf(...lines: [product: { id: string }, quantity: number][]) {
  const items = lines.map(([{ id }, quantity]) => ({ productId: id, quantity }));
  return { customer: stranger(), items, terms: 'on_delivery' };
}

/** The header that stands for having opened the order's private link. */
export function linkKeyOf({ customerUrl }: Pick<SaleMade, 'customerUrl'>) {
  return { 'Order-Key': new URL(customerUrl).hash.slice(1) };
}

/** What staff can do at the counter, over HTTP. */
export function salesCounter(staff: Client) {
  const post = (path: string, body: unknown, key: string = crypto.randomUUID()) =>
    staff.post(`/api/admin/${path}`, body, { 'Idempotency-Key': key });
  return {
    sell: (sale: unknown, key?: string) => post('sales', sale, key),
    preview: (sale: unknown) => post('sales/preview', sale),
    accept: (id: string, acceptance = {}, key?: string) =>
      post(`quotes/${id}/accept`, acceptance, key),
    decline: (id: string) => post(`quotes/${id}/decline`, {}),
  };
}
