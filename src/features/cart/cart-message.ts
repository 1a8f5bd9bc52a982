import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import type { Figures } from './contracts.ts';

/** The cart as a WhatsApp message to the shop. */
export function cartMessage(
  { lines, subtotalCents }: Figures,
  opening = 'Olá! Gostaria de ajuda com este pedido:',
): string {
  const items = lines.map(
    (line) =>
      `- ${formatMeasure(line.quantity, line.unit)} x ${line.productName}: ${formatMoney(line.subtotalCents)}`,
  );
  return [opening, ...items, `Total: ${formatMoney(subtotalCents)}`].join('\n');
}
