import { count, eq, isNotNull, or, sql } from 'drizzle-orm';
import { debtsOnAccount } from '#features/orders/server/charge-to-account.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { offsetOf } from '#lib/paging.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { folded } from '#server/schema/columns.ts';
import { customers } from '#server/schema/customers.ts';
import type { AccountList, AccountsQuery } from '../admin-contracts.ts';
import { accountHolder } from './account-holder.ts';

/** Whoever has owed the longest comes first. */
export async function listAccounts(db: Database, query: AccountsQuery): Promise<AccountList> {
  const debts = debtsOnAccount(db);
  const isTheirs = eq(debts.customerId, customers.id);
  const isListed =
    query.only === 'overdue'
      ? sql`${debts.overdueCents} > 0`
      : or(isNotNull(debts.customerId), isNotNull(customers.creditLimitCents));

  const items = await db
    .select({
      ...accountHolder,
      limitCents: customers.creditLimitCents,
      owedCents: sql`coalesce(${debts.owedCents}, 0)`.mapWith(Number),
      overdueCents: sql`coalesce(${debts.overdueCents}, 0)`.mapWith(Number),
      dueOn: debts.firstDueOn,
    })
    .from(customers)
    .leftJoin(debts, isTheirs)
    .where(isListed)
    .orderBy(sql`${debts.firstDueOn} nulls last`, folded(customers.fullName), customers.id)
    .limit(query.pageSize)
    .offset(offsetOf(query));
  const sums = await db
    .select({
      total: count(sql`case when ${isListed} then 1 end`),
      owedCents: sql`coalesce(sum(${debts.owedCents}), 0)`.mapWith(Number),
      overdueCents: sql`coalesce(sum(${debts.overdueCents}), 0)`.mapWith(Number),
    })
    .from(customers)
    .leftJoin(debts, isTheirs);
  const { company_name, pix_key } = await readSettings(db);
  return { items, ...onlyRow(sums), shop: { name: company_name, pixKey: pix_key } };
}
