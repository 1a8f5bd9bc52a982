import { and, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { createCustomer } from '#features/customers/server/create-customer.ts';
import { readCustomer } from '#features/customers/server/customer-queries.ts';
import { refuseBlocked } from '#features/customers/server/refuse-blocked.ts';
import { walkInCustomer } from '#features/customers/server/walk-in-customer.ts';
import type { OrderRow } from '#features/orders/order.ts';
import { readCredit } from '#features/orders/server/charge-to-account.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import type { Bargain, CustomerBrief } from '../admin-contracts.ts';

type Named = NonNullable<Bargain['customer']>;

/** Staff made the record, which then has no order yet, or have sold to it. */
const isKnownToStaff = sql`(select coalesce(bool_or(${isNotNull(orders.sellerId)}), true)
  from ${orders} where ${eq(orders.customerId, customers.id)})`;

/**
 * The record that a sale goes to, if there is one yet. A phone never finds a login or a guest,
 * who may have typed anybody's number and would see the order or get its e-mails.
 */
export async function findCustomerId(db: Database, named: Named): Promise<string | undefined> {
  if (named.id !== undefined) return named.id;
  const [known] = await db
    .select({ id: customers.id })
    .from(customers)
    .where(and(eq(customers.phone, named.phone), isNull(customers.userId), isKnownToStaff))
    .orderBy(customers.createdAt)
    .limit(1);
  return known?.id;
}

interface SaleCustomer extends Pick<
  OrderRow,
  'customerId' | 'customerName' | 'customerEmail' | 'customerPhone'
> {
  customerDocument?: string | null;
  discountBasisPoints: number;
}

/** Finds or creates the customer, locks them, and refuses one who is blocked. */
export async function lockSaleCustomer(
  tx: Transaction,
  named: Named | undefined,
): Promise<SaleCustomer> {
  if (!named) {
    const { id, fullName } = await walkInCustomer(tx);
    const blank = { customerEmail: '', customerPhone: '', discountBasisPoints: 0 };
    return { ...blank, customerId: id, customerName: fullName };
  }

  const id =
    named.id === undefined
      ? ((await findCustomerId(tx, named)) ?? (await createCustomer(tx, named)).id)
      : named.id;
  const { discountBasisPoints } = await refuseBlocked(tx, id);
  const { fullName, email, phone, document } = await readCustomer(tx, id);
  return {
    customerId: id,
    customerName: named.name ?? fullName ?? 'Cliente',
    customerEmail: email ?? '',
    customerPhone: phone ?? '',
    customerDocument: document,
    discountBasisPoints,
  };
}

export async function readCustomerBrief(db: Database, id: string): Promise<CustomerBrief> {
  const { addresses } = await readCustomer(db, id);
  const record = onlyRow(await db.select().from(customers).where(eq(customers.id, id)));
  const [lastDelivery] = await db
    .select({ address: orders.customerAddress })
    .from(orders)
    .where(and(eq(orders.customerId, id), isNotNull(orders.customerAddress)))
    .orderBy(desc(orders.createdAt))
    .limit(1);
  return {
    id,
    discountBasisPoints: record.discountBasisPoints,
    isBlocked: record.blockedAt !== null,
    note: record.note,
    credit: await readCredit(db, id),
    address: lastDelivery?.address ?? addresses[0] ?? null,
  };
}
