import { and, count, eq, lt, sql } from 'drizzle-orm';
import { LOW_STOCK } from '#features/inventory/stock-level.ts';
import { listOrders } from '#features/orders/server/list-orders.ts';
import { hasStatus, isNotQuote } from '#features/orders/server/order-filters.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { customers } from '#server/schema/customers.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import { ledgerEntries, ledgerSums } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import { LIST_LENGTH, type Overview, type ProductFigure } from '../contracts.ts';
import { bestSellers, salesByDay } from './sales.ts';

/** Archived products are left out, as in the list that the figures link to. */
const isListed = eq(products.isActive, true);

async function orderTotals(db: Database): Promise<Overview['orders']> {
  const rows = await db
    .select({
      total: count(),
      pending: sql`count(*) filter (where ${hasStatus('pending')})`.mapWith(Number),
      totalCents: sql`coalesce(sum(${orders.totalCents}), 0)`.mapWith(Number),
      paidCents: sql`(select ${ledgerSums.net} from ${ledgerEntries})`.mapWith(Number),
    })
    .from(orders)
    .where(isNotQuote);
  return onlyRow(rows);
}

/** The scarcest first. */
async function lowStock(db: Database): Promise<{ items: ProductFigure[]; total: number }> {
  const { id, name, reference, unit } = products;
  const rows = await db
    .select({
      item: { id, name, reference, unit, quantity: sql`${availableStock}`.mapWith(Number) },
      total: sql`count(*) over ()`.mapWith(Number),
    })
    .from(products)
    .innerJoin(stockLevels, eq(stockLevels.productId, id))
    .where(and(isListed, lt(availableStock, LOW_STOCK)))
    .orderBy(availableStock, products.sortName)
    .limit(LIST_LENGTH);
  return { items: rows.map(({ item }) => item), total: rows[0]?.total ?? 0 };
}

export async function readOverview(db: Database): Promise<Overview> {
  const [productCount, low, totals, customerCount, recent, days, best] = await Promise.all([
    db.$count(products, isListed),
    lowStock(db),
    orderTotals(db),
    db.$count(customers),
    listOrders(db, { sort: 'newest', page: 1, pageSize: LIST_LENGTH }),
    salesByDay(db),
    bestSellers(db),
  ]);
  return {
    products: { total: productCount, lowInStock: low.total },
    orders: totals,
    customers: customerCount,
    lowStock: low.items,
    recentOrders: recent.items,
    salesByDay: days,
    bestSellers: best,
  };
}
