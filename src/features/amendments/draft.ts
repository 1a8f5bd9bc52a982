import { quantityText } from '#features/cart/typed-quantity.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { amountIn } from '#features/sales/read-draft.ts';
import { typedAddress } from '#features/sales/sale-draft.ts';
import { readLine, type TypedItems } from '#features/sales/typed-items.ts';
import type { Period } from '#lib/delivery.ts';
import { formatAmount } from '#lib/money.ts';
import { amendmentSchema, type AmendmentRequest } from './contracts.ts';

/** All of an edit but its lines, as it is typed. A blank freight or discount leaves it as it is. */
export interface TypedTerms {
  isDelivery: boolean;
  address: ReturnType<typeof typedAddress>;
  landmark: string;
  day: string;
  period: Period | '';
  freight: string;
  discount: string;
  discountUnit: '%' | 'R$';
}

/** A line's key is its id. */
export function typedItemsOf({ items }: OrderDetail): TypedItems {
  const lines = items.map(({ id, productId, productName, unit, quantity, unitPriceCents }) => ({
    key: id,
    productId,
    name: productName,
    unit,
    quantity: quantityText(quantity),
    price: productId ? null : formatAmount(unitPriceCents),
  }));
  return { lines, doubts: [] };
}

export function typedTermsOf({ address, delivery }: OrderDetail): TypedTerms {
  return {
    isDelivery: address !== null,
    address: typedAddress(address),
    landmark: (delivery?.method === 'delivery' && delivery.landmark) || '',
    day: delivery?.day ?? '',
    period: delivery?.period ?? '',
    freight: '',
    discount: '',
    discountUnit: '%',
  };
}

function discountIn({ discount, discountUnit }: TypedTerms): AmendmentRequest['discount'] {
  const amount = amountIn(discount);
  if (amount === undefined) return undefined;
  if (amount === 0) return null;
  return discountUnit === '%'
    ? { kind: 'percent', basisPoints: amount }
    : { kind: 'amount', cents: amount };
}

/** The request for this draft, or the first thing to put right. */
export function amendmentIn(
  order: OrderDetail & { version: number },
  { lines, doubts }: TypedItems,
  terms: TypedTerms,
): { request: AmendmentRequest } | { fault: string } {
  if (doubts.length > 0) return { fault: 'Resolva ou dispense os itens a conferir.' };
  const items = [];
  for (const line of lines) {
    const reading = readLine(line);
    if ('problem' in reading) return { fault: `${line.name}: ${reading.problem}` };
    items.push({ id: order.items.find(({ id }) => id === line.key)?.id, ...reading.item });
  }

  const isSameAddress =
    JSON.stringify(terms.address) === JSON.stringify(typedAddress(order.address));
  const typedAnew = order.address && isSameAddress ? undefined : terms.address;
  const request = {
    version: order.version,
    items,
    address: terms.isDelivery ? typedAnew : null,
    landmark: terms.landmark,
    day: terms.day || null,
    period: terms.period || null,
    shippingCents: terms.isDelivery ? amountIn(terms.freight) : undefined,
    discount: discountIn(terms),
  };
  const [issue] = amendmentSchema.safeParse(request).error?.issues ?? [];
  return issue ? { fault: issue.message } : { request };
}

/** All that the form starts from. A payment or a note meanwhile does not spoil an edit. */
export function basisOf({ items, address, delivery, totalCents }: OrderDetail): string {
  return JSON.stringify([items, address, delivery, totalCents]);
}
