import { sql, type SQL } from 'drizzle-orm';
import { ledgerEntries, ledgerSums } from '#server/schema/ledger.ts';

/**
 * A subquery of the orders that were first paid at or after a moment and still hold money, with
 * `order_id`, `paid_at` and `net_cents`.
 */
export function ordersPaidSince(moment: SQL): SQL {
  const { orderId, createdAt, kind } = ledgerEntries;
  const paidAt = sql`min(${createdAt}) filter (where ${kind} in ('payment', 'accepted'))`;
  return sql`(
    select ${orderId}, ${paidAt} as paid_at, ${ledgerSums.net} as net_cents
    from ${ledgerEntries}
    where ${orderId} in (select ${orderId} from ${ledgerEntries} where ${createdAt} >= ${moment})
    group by ${orderId}
    having ${paidAt} >= ${moment} and ${ledgerSums.net} > 0)`;
}
