import type { DeliveryChoice } from '#features/delivery/contracts.ts';
import type { CartLine } from './cart-lines.ts';

/** Where a cart was going, so that the one it refills shows the same freight. */
export interface Shipping {
  method: DeliveryChoice['method'] | null;
  zipCode: string | null | undefined;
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
