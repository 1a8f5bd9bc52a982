import { and, asc, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { offsetOf, type Page } from '#lib/paging.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { matchesPerson } from '#server/database/patterns.ts';
import { ShopError } from '#server/errors.ts';
import { userAddresses } from '#server/schema/addresses.ts';
import { folded } from '#server/schema/columns.ts';
import { orders, orderSearchText } from '#server/schema/orders.ts';
import { profiles, profileSearchText, userRoles, users } from '#server/schema/users.ts';
import type { Customer, CustomerDetail, CustomerQuery } from '../admin-contracts.ts';

const sorts: Record<CustomerQuery['sort'], SQL> = {
  newest: desc(profiles.createdAt),
  oldest: asc(profiles.createdAt),
  name: asc(folded(profiles.fullName)),
  'name-desc': desc(folded(profiles.fullName)),
};

const isAdmin = sql<boolean>`${profiles.id} in (select ${userRoles.userId} from ${userRoles} where ${userRoles.role} = 'admin')`;

/** Orders are searched too: most customers give their phone only at checkout. */
function matching(search: string): SQL {
  return sql`${profiles.id} in (
    select ${profiles.id} from ${profiles} where ${matchesPerson(profileSearchText(profiles), search)}
    union select ${users.id} from ${users} where ${matchesPerson(sql`${users.email}`, search)}
    union select ${orders.userId} from ${orders} where ${matchesPerson(orderSearchText(orders), search)})`;
}

async function readCustomers(db: Database, ids: string[]) {
  return db
    .select({
      profile: profiles,
      email: users.email,
      isAdmin,
      orderCount: count(orders.id),
      spentCents: sql`coalesce(sum(${orders.receivedCents} - ${orders.refundedCents}), 0)`.mapWith(
        Number,
      ),
      lastPhone: sql<
        string | null
      >`(array_agg(${orders.customerPhone} order by ${orders.createdAt} desc))[1]`,
    })
    .from(profiles)
    .innerJoin(users, eq(users.id, profiles.id))
    .leftJoin(orders, eq(orders.userId, profiles.id))
    .where(isAnyOf(profiles.id, ids))
    .groupBy(profiles.id, users.id);
}

type CustomerRow = Awaited<ReturnType<typeof readCustomers>>[number];

function customerOf({ profile, email, lastPhone, ...figures }: CustomerRow): Customer {
  const isAnonymised = profile.anonymisedAt !== null;
  return {
    id: profile.id,
    fullName: profile.fullName,
    email: isAnonymised ? null : email,
    phone: profile.phone || lastPhone || null,
    isAnonymised,
    ...figures,
    createdAt: profile.createdAt.toISOString(),
    updatedAt: profile.updatedAt.toISOString(),
  };
}

export async function listCustomers(db: Database, query: CustomerQuery): Promise<Page<Customer>> {
  const condition = and(query.role && isAdmin, query.search ? matching(query.search) : undefined);
  const [page, total] = await Promise.all([
    db
      .select({ id: profiles.id })
      .from(profiles)
      .where(condition)
      .orderBy(sorts[query.sort], profiles.id)
      .limit(query.pageSize)
      .offset(offsetOf(query)),
    db.$count(profiles, condition),
  ]);
  // The page is chosen first, so that only its customers' orders are added up.
  const ids = page.map(({ id }) => id);
  const customers = (await readCustomers(db, ids)).map(customerOf);
  return { items: customers.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total };
}

export async function readCustomer(db: Database, id: string): Promise<CustomerDetail> {
  const [row] = await readCustomers(db, [id]);
  if (!row) throw new ShopError('CUSTOMER_NOT_FOUND');
  const addresses = await db
    .select()
    .from(userAddresses)
    .where(eq(userAddresses.userId, id))
    .orderBy(desc(userAddresses.isDefault), desc(userAddresses.createdAt));
  return {
    ...customerOf(row),
    document: row.profile.documentNumber,
    birthDate: row.profile.birthDate,
    addresses: addresses.map((address) => ({
      ...address,
      complement: address.complement ?? undefined,
    })),
  };
}
