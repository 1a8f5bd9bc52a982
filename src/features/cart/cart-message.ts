import { freightLabel } from '#features/delivery/freight.ts';
import { formatZipCode } from '#lib/address.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import type { CartLine } from './cart-lines.ts';
import type { Figures } from './contracts.ts';

interface Particulars {
  /** For the references, which figures do not carry. */
  lines?: readonly CartLine[];
  zipCode?: string | undefined;
  /** Refills a cart with these lines. */
  url?: string;
}

/** The cart as a WhatsApp message to the shop. */
export function cartMessage(
  figures: Figures,
  opening: string,
  { lines = [], zipCode, url }: Particulars = {},
): string {
  const { freight, discountCents = 0, totalCents } = figures;
  const items = figures.lines.map(({ productId, productName, quantity, unit, subtotalCents }) => {
    const reference = lines.find(({ id }) => id === productId)?.reference;
    const item = `- ${formatMeasure(quantity, unit)} x ${productName}: ${formatMoney(subtotalCents)}`;
    return reference ? `${item} (Ref: ${reference})` : item;
  });
  const where = zipCode && freight.method !== 'pickup' ? ` (CEP ${formatZipCode(zipCode)})` : '';
  return [
    opening,
    ...items,
    discountCents > 0 && `Desconto: ${formatMoney(discountCents)}`,
    `Frete${where}: ${freightLabel(freight)}`,
    `Total: ${formatMoney(totalCents)}`,
    url && `Abrir este carrinho: ${url}`,
  ]
    .filter(Boolean)
    .join('\n');
}
