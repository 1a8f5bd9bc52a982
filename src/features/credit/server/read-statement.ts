import { and, eq, min, not, or, sql } from 'drizzle-orm';
import { readCredit } from '#features/orders/server/charge-to-account.ts';
import { isOwedOnAccount } from '#features/orders/server/order-filters.ts';
import { readOrders } from '#features/orders/server/read-orders.ts';
import { pixChargeFor } from '#features/payments/server/pix-charge.ts';
import { addDays, dayOf, timeZone } from '#lib/dates.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import type { Statement } from '../contracts.ts';
import { statementOf } from '../statement.ts';
import { accountHolder } from './account-holder.ts';

const USUAL_DAYS = 60;

/** Far enough back to show every purchase that is still owed. */
async function usualStart(db: Database, customerId: string): Promise<string> {
  const [oldest] = await db
    .select({ at: min(orders.createdAt) })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isOwedOnAccount));
  const usual = addDays(dayOf(new Date()), -USUAL_DAYS);
  return oldest?.at && dayOf(oldest.at) < usual ? dayOf(oldest.at) : usual;
}

async function gather(db: Database, customerId: string, chosenDay?: string): Promise<Statement> {
  const credit = await readCredit(db, customerId);
  const customer = onlyRow(
    await db.select(accountHolder).from(customers).where(eq(customers.id, customerId)),
  );
  const from = chosenDay ?? (await usualStart(db, customerId));
  // An order that was settled before that day adds nothing, to the lines or to the opening balance.
  const changedSince = sql`${orders.updatedAt} >= ${from}::timestamp at time zone ${timeZone}`;
  const theirs = await readOrders(
    db,
    and(
      eq(orders.customerId, customerId),
      eq(orders.terms, 'on_account'),
      or(not(orders.isSettled), changedSince),
    ),
  );
  const reference = `FIADO${customerId.slice(0, 8).toUpperCase()}`;
  const pix = await pixChargeFor(db, credit.owedCents, reference);
  return { customer, credit, from, to: dayOf(new Date()), ...statementOf(theirs, from), pix };
}

/** From one snapshot, so that its lines add up to the figures beside them. */
export function readStatement(db: Database, customerId: string, from?: string): Promise<Statement> {
  return db.transaction((tx) => gather(tx, customerId, from), {
    isolationLevel: 'repeatable read',
    accessMode: 'read only',
  });
}
