import { reserveStock } from '#features/inventory/server/reservations.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { availableFrom } from '#features/inventory/stock-level.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { readOrderLines } from './order-queries.ts';

/** Takes back the stock that a cancelled order let go, or says what has been sold since. */
export async function reserveAgain(tx: Transaction, orderId: string): Promise<void> {
  const lines = await readOrderLines(tx, orderId);
  const stock = await lockStock(
    tx,
    lines.map(({ productId }) => productId),
  );
  const missing = lines.flatMap(({ productId, productName, quantity }) => {
    const available = availableFrom(stock.get(productId));
    if (available === null || available >= quantity) return [];
    return [
      `${productName} (pedido: ${formatQuantity(quantity)}, disponível: ${formatQuantity(available)})`,
    ];
  });
  if (missing.length > 0) {
    const message = `Falta estoque para entregar: ${missing.join('; ')}. Reponha o estoque ou devolva o pagamento.`;
    throw new ShopError('OUT_OF_STOCK', { message });
  }
  await reserveStock(tx, orderId, lines, stock);
}
