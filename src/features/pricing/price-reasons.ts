import type { PriceReason } from '#server/schema/orders.ts';

/** Why a unit does not cost its list price, as shopper and staff both read it. */
export const priceReasonLabels: Record<PriceReason, string | null> = {
  list: null,
  offer: 'Oferta',
  quantity: 'Preço por quantidade',
  customer: 'Desconto do cliente',
  staff: 'Preço combinado',
};
