import { and, asc, count, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import { offsetOf, type Page } from '#lib/paging.ts';
import { can, type RoleHolder } from '#lib/permissions.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { matchesPerson } from '#server/database/patterns.ts';
import { ShopError } from '#server/errors.ts';
import { customerAddresses } from '#server/schema/addresses.ts';
import { folded } from '#server/schema/columns.ts';
import {
  customerEmail,
  customers,
  customerSearchText,
  mergedCustomers,
} from '#server/schema/customers.ts';
import { netOfOrder } from '#server/schema/ledger.ts';
import { orders, orderSearchText } from '#server/schema/orders.ts';
import { userRoles, users } from '#server/schema/users.ts';
import type { Customer, CustomerDetail, CustomerQuery } from '../admin-contracts.ts';

const sorts: Record<CustomerQuery['sort'], SQL> = {
  newest: desc(customers.createdAt),
  oldest: asc(customers.createdAt),
  name: asc(folded(customers.fullName)),
  'name-desc': desc(folded(customers.fullName)),
};

const isStaff = sql`${customers.userId} in (select ${userRoles.userId} from ${userRoles})`;

/** Orders are searched too: most customers give their phone only at checkout. */
function matching(search: string): SQL {
  return sql`${customers.id} in (
    select ${customers.id} from ${customers} where ${matchesPerson(customerSearchText(customers), search)}
    union select ${customers.id} from ${customers} join ${users} on ${users.id} = ${customers.userId}
      where ${matchesPerson(sql`${users.email}`, search)}
    union select ${orders.customerId} from ${orders} where ${matchesPerson(orderSearchText(orders), search)})`;
}

async function readCustomers(db: Database, ids: string[]) {
  return db
    .select({
      record: customers,
      email: customerEmail,
      role: userRoles.role,
      orderCount: count(orders.id),
      spentCents: sql`coalesce(sum(${netOfOrder}), 0)`.mapWith(Number),
      lastPhone: sql<
        string | null
      >`(array_agg(${orders.customerPhone} order by ${orders.createdAt} desc))[1]`,
    })
    .from(customers)
    .leftJoin(users, eq(users.id, customers.userId))
    .leftJoin(userRoles, eq(userRoles.userId, customers.userId))
    .leftJoin(orders, and(eq(orders.customerId, customers.id), ne(orders.state, 'quote')))
    .where(isAnyOf(customers.id, ids))
    .groupBy(customers.id, users.id, userRoles.userId);
}

type CustomerRow = Awaited<ReturnType<typeof readCustomers>>[number];

/** Left out unless asked for, so that a new route cannot leak it by forgetting. */
interface Disclosure {
  withSpending?: boolean;
}

export function disclosureTo(reader: RoleHolder): Disclosure {
  return { withSpending: can(reader, 'reports.read') };
}

function customerOf(
  { record, email, lastPhone, spentCents, ...figures }: CustomerRow,
  { withSpending }: Disclosure,
): Customer {
  const isAnonymised = record.anonymisedAt !== null;
  return {
    id: record.id,
    fullName: record.fullName,
    email: isAnonymised ? null : email,
    phone: record.phone || lastPhone || null,
    hasLogin: record.userId !== null,
    isAdmin: figures.role !== null,
    isAnonymised,
    isBlocked: record.blockedAt !== null,
    discountBasisPoints: record.discountBasisPoints,
    ...figures,
    ...(withSpending && { spentCents }),
    createdAt: record.createdAt.toISOString(),
    updatedAt: record.updatedAt.toISOString(),
  };
}

export async function listCustomers(
  db: Database,
  query: CustomerQuery,
  disclosure: Disclosure,
): Promise<Page<Customer>> {
  const condition = and(query.role && isStaff, query.search ? matching(query.search) : undefined);
  const [page, total] = await Promise.all([
    db
      .select({ id: customers.id })
      .from(customers)
      .where(condition)
      .orderBy(sorts[query.sort], customers.id)
      .limit(query.pageSize)
      .offset(offsetOf(query)),
    db.$count(customers, condition),
  ]);
  // The page is chosen first, so that only its customers' orders are added up.
  const ids = page.map(({ id }) => id);
  const items = (await readCustomers(db, ids)).map((row) => customerOf(row, disclosure));
  return { items: items.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total };
}

export async function readCustomer(
  db: Database,
  id: string,
  disclosure: Disclosure = {},
): Promise<CustomerDetail> {
  const [row] = await readCustomers(db, [id]);
  if (!row) throw new ShopError('CUSTOMER_NOT_FOUND');
  const addresses = await db
    .select()
    .from(customerAddresses)
    .where(eq(customerAddresses.customerId, id))
    .orderBy(desc(customerAddresses.isDefault), desc(customerAddresses.createdAt));
  return {
    ...customerOf(row, disclosure),
    document: row.record.documentNumber,
    birthDate: row.record.birthDate,
    note: row.record.note,
    addresses: addresses.map((address) => ({
      ...address,
      userId: row.record.userId,
      complement: address.complement ?? undefined,
    })),
  };
}

/** The id itself, unless its record was merged into another. */
export async function currentIdOf(db: Database, id: string): Promise<string> {
  const [merged] = await db.select().from(mergedCustomers).where(eq(mergedCustomers.formerId, id));
  return merged?.customerId ?? id;
}
