import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, lineTotalCents, subtotalCents } from '#lib/money.ts';
import type { CartLine } from './cart-lines.ts';

/** The cart as a WhatsApp message to the shop. */
export function cartMessage(
  lines: readonly CartLine[],
  opening = 'Olá! Gostaria de ajuda com este pedido:',
): string {
  const items = lines.map(
    ({ name, quantity, unit, unitPriceCents }) =>
      `- ${formatMeasure(quantity, unit)} x ${name}: ${formatMoney(lineTotalCents(unitPriceCents, quantity))}`,
  );
  return [opening, ...items, `Total: ${formatMoney(subtotalCents(lines))}`].join('\n');
}
