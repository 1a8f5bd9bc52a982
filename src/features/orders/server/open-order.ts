import { moveGoods } from '#features/inventory/server/move-goods.ts';
import type { StockLevels } from '#features/inventory/server/stock-levels.ts';
import type { PricedSale } from '#features/pricing/price-sale.ts';
import type { Actor } from '#server/actor.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { byProduct, leftToHandOver } from '../goods.ts';
import type { Line, Order } from '../order.ts';
import { recordOrderEvent } from './order-events.ts';

type Sold = Pick<
  Line,
  | 'productId'
  | 'productName'
  | 'displayName'
  | 'productReference'
  | 'unit'
  | 'quantity'
  | 'costCents'
>;

type Amounts = 'subtotalCents' | 'discountCents' | 'shippingCents' | 'totalCents';

interface NewOrder {
  /** Who buys, how and where to: all that the pricing does not decide. */
  heading: Omit<typeof orders.$inferInsert, Amounts | 'discount' | 'id' | 'paymentReference'>;
  sale: PricedSale<Sold>;
  /** Locked in this transaction, and checked to cover the sale. An orçamento needs none. */
  stock?: StockLevels;
  actor: Actor;
}

export function linesOf(orderId: string, sale: Pick<PricedSale<Sold>, 'lines'>): Line[] {
  return sale.lines.map((line, position) => ({
    id: crypto.randomUUID(),
    orderId,
    position,
    productId: line.productId,
    productName: line.productName,
    displayName: line.displayName,
    productReference: line.productReference,
    unit: line.unit,
    costCents: line.costCents,
    listPriceCents: line.listPriceCents,
    unitPriceCents: line.unitPriceCents,
    priceReason: line.priceReason,
    quantity: line.quantity,
    handedOver: 0,
    returned: 0,
    subtotalCents: line.subtotalCents,
    discountCents: line.discountCents,
  }));
}

/**
 * Writes a priced sale as an order, reserves its goods and starts its history. One that is to be
 * paid later waits for nothing, and is confirmed at once. An orçamento reserves nothing.
 */
export async function openOrder(
  tx: Transaction,
  { heading, sale, stock, actor }: NewOrder,
): Promise<Order> {
  const id = crypto.randomUUID();
  const { subtotalCents, discountCents, shippingCents, totalCents } = sale;
  const amounts = { subtotalCents, discountCents, shippingCents, totalCents };
  const { state = 'placed', terms = 'prepaid' } = heading;
  const isQuote = state === 'quote';
  const stage = state === 'placed' && terms !== 'prepaid' ? 'confirmed' : 'unconfirmed';
  const row = onlyRow(
    await tx
      .insert(orders)
      // The provider gets the order's own id, so that the owner recognises it in its app.
      .values({
        stage,
        isSettled: isQuote,
        ...heading,
        ...amounts,
        discount: sale.discount,
        id,
        paymentReference: id,
      })
      .returning(),
  );
  const lines = linesOf(id, sale);
  await insertInBulk(tx, orderItems, lines);
  const order = { ...row, lines, ledger: [], links: [], slips: [], withdrawals: [] };
  if (isQuote) {
    await recordOrderEvent(tx, order, { actor, kind: 'quoted' });
    return order;
  }

  const cause = { kind: 'reserve', orderId: id, actor } as const;
  await moveGoods(tx, byProduct(lines, leftToHandOver), cause, stock);
  await recordOrderEvent(tx, order, { actor });
  return order;
}
