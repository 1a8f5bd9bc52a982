import type { OrderDetail, OrderLine } from '#features/orders/contracts.ts';
import { lineName } from '#features/orders/line-name.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { unitLabel } from '#lib/units.ts';

export interface ChargeItem {
  description: string;
  /** Always whole. */
  quantity: number;
  unitPriceCents: number;
}

/** The provider refuses long descriptions without saying how long is too long. */
const DESCRIPTION_LENGTH = 100;

function shortened(text: string): string {
  if (text.length <= DESCRIPTION_LENGTH) return text;
  return `${text.slice(0, DESCRIPTION_LENGTH - 3).toWellFormed()}...`;
}

/** The provider knows no fractions: 2,5 m goes as one item at the line's own rounded total. */
function chargeItemFor(line: OrderLine): ChargeItem {
  const { quantity, unitPriceCents } = line;
  const name = lineName(line);
  if (Number.isInteger(quantity)) {
    return { description: shortened(name), quantity, unitPriceCents };
  }
  const description = `${formatQuantity(quantity)} ${unitLabel(line.unit)} - ${name}`;
  return { description: shortened(description), quantity: 1, unitPriceCents: line.subtotalCents };
}

export function wholeCharge(orderId: string, amountCents: number): ChargeItem {
  return {
    description: `Pedido #${shortOrderId(orderId)}`,
    quantity: 1,
    unitPriceCents: amountCents,
  };
}

/**
 * What the provider shows and charges, adding up to the amount exactly. It knows no discounts, so a
 * discounted order, like a part of any order, goes as one item.
 */
export function chargeItemsFor(
  order: Pick<OrderDetail, 'id' | 'items' | 'shippingCents' | 'subtotalCents'>,
  amountCents: number,
): ChargeItem[] {
  if (amountCents !== order.subtotalCents + order.shippingCents) {
    return [wholeCharge(order.id, amountCents)];
  }
  const freight = { description: 'Frete', quantity: 1, unitPriceCents: order.shippingCents };
  return [...order.items.map(chargeItemFor), freight].filter((item) => item.unitPriceCents > 0);
}
