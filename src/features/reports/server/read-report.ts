import { sql } from 'drizzle-orm';
import { balanceOfOrder } from '#features/orders/server/order-filters.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders, type OrderChannel } from '#server/schema/orders.ts';
import type { MoneyReport, Named, Period, Report, Sales } from '../admin-contracts.ts';
import { entryFigures, orderFigures, type EntryFigures } from '../figures.ts';
import { channelNames, methodName, NO_SELLER } from '../names.ts';
import { totalOf, totalsBy } from '../totals.ts';
import { figuresOfEntry, isEnteredIn } from './entry-rows.ts';
import { sumsOf } from './figure-columns.ts';
import { figuresOfOrder, isPlacedIn, isSale, orderWorkings } from './order-rows.ts';
import { staffName } from './staff-name.ts';

type Group = Sales & { seller: string | null; channel: OrderChannel; hasDemo: boolean };

const salesFigures = [...orderFigures, 'saleCount'] as const;

export async function readMoney(db: Database, period: Period): Promise<MoneyReport> {
  const rows = await selectRows<EntryFigures & { method: string | null }>(
    db,
    sql`select ${ledgerEntries.method}, ${sumsOf(figuresOfEntry)}
      from ${ledgerEntries} where ${isEnteredIn(period)} group by 1`,
  );
  const byMethod = totalsBy(rows, entryFigures, ({ method }) => methodName(method))
    .filter(({ receivedCents, refundedCents }) => receivedCents !== 0 || refundedCents !== 0)
    .sort((first, second) => second.receivedCents - first.receivedCents);
  return { ...totalOf(rows, entryFigures), byMethod };
}

function readGroups(db: Database, period: Period): Promise<Group[]> {
  return selectRows<Group>(
    db,
    sql`select ${staffName(orders.sellerId)} as seller, ${orders.channel},
        bool_or(${orders.isDemo}) as "hasDemo",
        (count(*) filter (where ${isSale}))::int as "saleCount", ${sumsOf(figuresOfOrder)}
      from ${orders} ${orderWorkings} where ${isPlacedIn(period)}
      group by ${orders.sellerId}, ${orders.channel}`,
  );
}

function ranking(groups: readonly Group[], nameOf: (group: Group) => string): Named<Sales>[] {
  return totalsBy(groups, salesFigures, nameOf)
    .filter(({ saleCount }) => saleCount > 0)
    .sort((first, second) => second.soldCents - first.soldCents);
}

async function owedToday(db: Database): Promise<number> {
  const rows = await selectRows<{ cents: number }>(
    db,
    sql`select coalesce(sum(greatest(0, ${balanceOfOrder})), 0)::float8 as cents
      from ${orders} where not ${orders.isSettled} and ${isSale}`,
  );
  return onlyRow(rows).cents;
}

/** From one snapshot, so that a payment made meanwhile is in all of its figures or in none. */
export function readReport(db: Database, period: Period): Promise<Report> {
  return db.transaction(
    async (tx) => {
      const groups = await readGroups(tx, period);
      return {
        sales: totalOf(groups, salesFigures),
        bySeller: ranking(groups, ({ seller }) => seller ?? NO_SELLER),
        byChannel: ranking(groups, ({ channel }) => channelNames[channel]),
        money: await readMoney(tx, period),
        owedTodayCents: await owedToday(tx),
        hasDemo: groups.some(({ hasDemo }) => hasDemo),
      };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
