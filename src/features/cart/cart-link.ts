import type { DeliveryChoice } from '#features/delivery/contracts.ts';
import type { CartLine } from './cart-lines.ts';
import { MOST_LINES, requestedLineSchema } from './contracts.ts';

/** Where a cart was going, so that the one it refills shows the same freight. */
export interface Shipping {
  method: DeliveryChoice['method'] | null;
  zipCode: string | null | undefined;
}

export interface LinkedLine {
  /** The product's reference, or its id. */
  key: string;
  quantity: number;
  unit: string;
}

/**
 * The whole cart is in the address, so making one asks nothing of the shop. It holds no price or
 * name, which anyone could then forge. Each line is `quantity_unit_reference`.
 */
export function cartLinkPath(lines: readonly CartLine[], { method, zipCode }: Shipping): string {
  const query = new URLSearchParams();
  for (const { id, reference = id, quantity, unit } of lines) {
    query.append('i', `${quantity}_${unit.replaceAll('_', ' ')}_${reference}`);
  }
  // Last, and never blank: a chat leaves a reference's final full stop out of the link.
  query.set('para', method === 'pickup' ? 'retirada' : zipCode || 'entrega');
  return `/carrinho-compartilhado?${query}`;
}

/** Keeps every line that is whole. */
export function readCartLink(query: URLSearchParams): { lines: LinkedLine[]; shipping: Shipping } {
  const lines = query
    .getAll('i')
    .slice(0, MOST_LINES)
    .flatMap((entry) => {
      const [, amount, unit = '', key] = /^([\d.]+)_([^_]*)_(\P{Control}+)$/u.exec(entry) ?? [];
      const quantity = requestedLineSchema.shape.quantity.safeParse(Number(amount)).data;
      return key && quantity ? { key, quantity, unit } : [];
    });
  const where = query.get('para') ?? '';
  const zipCode = /^\d{8}$/.test(where) ? where : null;
  if (where === 'retirada') return { lines, shipping: { method: 'pickup', zipCode } };
  return { lines, shipping: { method: zipCode ? 'delivery' : null, zipCode } };
}
