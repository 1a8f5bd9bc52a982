import { eq, sql } from 'drizzle-orm';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { formatMeasure } from '#lib/measure.ts';
import { addQuantities, isOnStep } from '#lib/quantity.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { products } from '#server/schema/catalog.ts';
import { goodsSlips } from '#server/schema/goods-slips.ts';
import { orderItems } from '#server/schema/orders.ts';
import { byProduct } from '../goods.ts';
import type { Order, Slip } from '../order.ts';
import { linesOn, roomFor } from '../slips.ts';
import type { LockedOrder } from './lock-order.ts';

type NewSlip = Pick<Slip, 'kind' | 'lines'> & { isRestocked?: boolean };

const tallies = { handover: 'handedOver', return: 'returned' } as const;
const limits = { handover: 'ainda na loja', return: 'com o cliente' };

/** All that is left of a line may always move, even if its product's step has changed since. */
export async function refuseImpossible(
  tx: Transaction,
  order: Order,
  slip: NewSlip,
): Promise<void> {
  const productIds = order.lines.flatMap(({ productId }) => productId ?? []);
  const steps = await tx
    .select({ id: products.id, step: products.quantityStep })
    .from(products)
    .where(isAnyOf(products.id, productIds));

  for (const { lineId, quantity } of slip.lines) {
    const line = order.lines.find(({ id }) => id === lineId);
    if (!line) throw new ShopError('LINE_NOT_FOUND');
    const room = roomFor[slip.kind](line);
    if (quantity > room) {
      const message = `${line.productName}: há só ${formatMeasure(room, line.unit)} ${limits[slip.kind]}.`;
      throw new ShopError('QUANTITY_TOO_HIGH', { message });
    }
    const step = steps.find(({ id }) => id === line.productId)?.step;
    if (step && quantity !== room && !isOnStep(quantity, step)) {
      const message = `${line.productName} é vendido em múltiplos de ${formatMeasure(step, line.unit)}.`;
      throw new ShopError('QUANTITY_OFF_STEP', { message });
    }
  }
}

/** Records goods that leave or come back: the slip, the lines' figures and the stock, together. */
export async function writeSlip(
  tx: Transaction,
  order: LockedOrder,
  newSlip: NewSlip,
  actor: Actor,
): Promise<{ moved: LockedOrder; slip: Slip }> {
  await refuseImpossible(tx, order, newSlip);
  // Slips are numbered by their moment, and `now()` would be from before the wait for the lock.
  const row = { ...newSlip, orderId: order.id, createdAt: sql`clock_timestamp()` };
  const slip = onlyRow(await tx.insert(goodsSlips).values(row).returning());

  if (slip.kind === 'handover' || slip.isRestocked) {
    const goods = byProduct(linesOn(slip, order.lines), ({ quantity }) => quantity);
    const kind = slip.kind === 'handover' ? 'dispatch' : 'return';
    await moveGoods(tx, goods, { kind, orderId: order.id, actor });
  }

  const tally = tallies[slip.kind];
  const lines = [];
  for (const line of order.lines) {
    const quantity = slip.lines.find(({ lineId }) => lineId === line.id)?.quantity ?? 0;
    const figure = { [tally]: addQuantities(line[tally], quantity) };
    if (quantity > 0) await tx.update(orderItems).set(figure).where(eq(orderItems.id, line.id));
    lines.push({ ...line, ...figure });
  }
  return { moved: { ...order, lines, slips: [...order.slips, slip] }, slip };
}
