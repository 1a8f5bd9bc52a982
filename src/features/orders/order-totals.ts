import { freightLabel } from '#features/delivery/freight.ts';
import { discountRows } from '#features/pricing/discount-rows.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderDetail } from './contracts.ts';
import { freightOf } from './order-labels.ts';

/** The rows under an order's lines, on screen, paper and e-mail. The last is the one to stress. */
export function totalsOf(order: OrderDetail): Record<string, string> {
  const { subtotalCents, totalCents, returnedCents } = order;
  return {
    Subtotal: formatMoney(subtotalCents),
    ...discountRows(order),
    Frete: freightLabel(freightOf(order)),
    Total: formatMoney(totalCents),
    ...(returnedCents > 0 && {
      'Itens devolvidos': `− ${formatMoney(returnedCents)}`,
      'Total final': formatMoney(totalCents - returnedCents),
    }),
  };
}
