import { lineTotalCents, subtotalCents } from '#lib/money.ts';
import type { CartLine } from './cart-lines.ts';
import type { Figures, LineFigures } from './contracts.ts';

export function rememberedLine(line: CartLine): LineFigures {
  const { id, name, unit, quantity, unitPriceCents } = line;
  const subtotalCents = lineTotalCents(unitPriceCents, quantity);
  return { productId: id, productName: name, unit, quantity, unitPriceCents, subtotalCents };
}

/** The prices last seen, to show while the shop has not answered. Never what an order is sent with. */
export function rememberedFigures(lines: readonly CartLine[]): Figures {
  const cents = subtotalCents(lines);
  return {
    lines: lines.map(rememberedLine),
    subtotalCents: cents,
    freight: { method: null, cents: 0 },
    totalCents: cents,
  };
}
