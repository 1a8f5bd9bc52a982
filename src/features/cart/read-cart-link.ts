import type { Shipping } from './cart-link.ts';
import { MOST_LINES, requestedLineSchema } from './contracts.ts';

export interface LinkedLine {
  /** The product's reference, or its id. */
  key: string;
  quantity: number;
  unit: string;
}

/** Reads what `cartLinkPath` wrote, and keeps every line that is whole. */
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
