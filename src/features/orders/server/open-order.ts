import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { movesOf } from '#features/inventory/server/move-goods.ts';
import {
  stockWrites,
  type ShownProduct,
  type StockLevels,
} from '#features/inventory/server/stock-levels.ts';
import type { PricedSale } from '#features/pricing/price-sale.ts';
import type { Actor } from '#server/actor.ts';
import { bulkInsertOf } from '#server/database/bulk.ts';
import { rowDecoder } from '#server/database/child-rows.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { writeTogether } from '#server/database/write-together.ts';
import { mailWrites } from '#server/mail/outbox.ts';
import type { MailKind } from '#server/schema/mail.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { byProduct, leftToHandOver } from '../goods.ts';
import type { Line, Order } from '../order.ts';
import { firstEventWrite } from './order-events.ts';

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
  /** The sale's, if they were read after their stock was locked. */
  products?: readonly ShownProduct[];
  actor: Actor;
  mail?: readonly MailKind[];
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

const decodeOrder = rowDecoder(orders);

/** Named even when they are empty, so that the statement has few wordings. */
const blankFields = Object.fromEntries(
  Object.entries(getTableColumns(orders))
    .filter(([, column]) => !column.hasDefault)
    .map(([field]) => [field, null]),
);

/** A field that is left undefined gets its column's default. */
function orderWrite(values: typeof orders.$inferInsert): SQL {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const row = { ...blankFields, ...Object.fromEntries(given) } as typeof values;
  const insert = bulkInsertOf(orders, [row]);
  return sql`${insert} returning to_json(${orders}) as stored`;
}

async function reservationWrites(
  tx: Transaction,
  order: Pick<Order, 'id' | 'lines'>,
  { stock, products, actor }: NewOrder,
): Promise<SQL[]> {
  if (!stock) throw new Error("An order's stock has to be locked before it is opened.");
  const moves = movesOf(byProduct(order.lines, leftToHandOver), 'reserve', stock);
  return stockWrites(tx, moves, { kind: 'reserve', orderId: order.id, actor }, products);
}

/**
 * Writes a priced sale as an order, reserves its goods, starts its history and queues its mail, in
 * one statement. One that is to be paid later waits for nothing, and is confirmed at once. An
 * orçamento reserves nothing.
 */
export async function openOrder(tx: Transaction, opening: NewOrder): Promise<Order> {
  const { heading, sale, actor, mail = [] } = opening;
  const { subtotalCents, discountCents, shippingCents, totalCents, discount } = sale;
  const amounts = { subtotalCents, discountCents, shippingCents, totalCents, discount };
  const { state = 'placed', terms = 'prepaid' } = heading;
  const isQuote = state === 'quote';
  const firstStage = state === 'placed' && terms !== 'prepaid' ? 'confirmed' : 'unconfirmed';
  const { stage = firstStage, isSettled = isQuote } = heading;

  const id = crypto.randomUUID();
  // The provider gets the order's own id, so that the owner recognises it in its app.
  const row = { ...heading, ...amounts, id, paymentReference: id, state, stage, terms, isSettled };
  const parts = { lines: linesOf(id, sale), ledger: [], links: [], slips: [], withdrawals: [] };
  const order = { ...row, ...parts };
  const writes = [
    bulkInsertOf(orderItems, order.lines),
    ...(isQuote ? [] : await reservationWrites(tx, order, opening)),
    firstEventWrite(order, actor),
    ...mailWrites(id, mail),
  ];
  const written = await writeTogether<{ stored: Record<string, unknown> }>(
    tx,
    writes,
    orderWrite(row),
  );
  return { ...decodeOrder(onlyRow(written).stored), ...parts };
}
