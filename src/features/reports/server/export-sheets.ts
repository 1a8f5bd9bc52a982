import { sql, type SQL } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordExport } from '#features/audit/server/record.ts';
import { formatDay } from '#lib/dates.ts';
import type { Actor } from '#server/actor.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import type { Period } from '../admin-contracts.ts';
import { toEntrySheet, toOrderSheet, type EntrySheetRow, type OrderSheetRow } from '../sheets.ts';
import { figuresOfEntry, isEnteredIn } from './entry-rows.ts';
import { eachOf } from './figure-columns.ts';
import { figuresOfOrder, isPlacedIn, orderWorkings } from './order-rows.ts';
import { staffName } from './staff-name.ts';

/** A Netlify function may answer with 6 MB at most. */
const MOST_ROWS = 15_000;

const aboutTheOrder = sql`${orders.id} as "orderId", ${orders.customerName} as "customerName",
  ${orders.invoiceNumber} as "invoiceNumber"`;

async function rowsToExport<Row>(
  db: Database,
  query: SQL,
  { sheet, period, actor }: { sheet: string; period: Period; actor: Actor },
): Promise<Row[]> {
  const rows = await selectRows<Row>(db, sql`${query} limit ${MOST_ROWS + 1}`);
  if (rows.length > MOST_ROWS) throw new ShopError('EXPORT_TOO_LARGE');
  const details = listed({
    Planilha: sheet,
    Período: `${formatDay(period.from)} a ${formatDay(period.to)}`,
    Linhas: rows.length,
  });
  await recordExport(db, { actor, action: 'report.exported', details });
  return rows;
}

export async function exportOrderSheet(
  db: Database,
  period: Period,
  actor: Actor,
): Promise<string> {
  const query = sql`
    select ${aboutTheOrder}, to_json(${orders.createdAt}) as moment,
      ${orders.state}, ${orders.stage}, ${orders.channel},
      ${orders.customerDocument} as "customerDocument", ${orders.customerAddress} is null as "isPickup",
      ${staffName(orders.sellerId)} as seller, ${eachOf(figuresOfOrder)}
    from ${orders} ${orderWorkings}
    where ${isPlacedIn(period)} order by ${orders.createdAt}, ${orders.id}`;
  return toOrderSheet(
    await rowsToExport<OrderSheetRow>(db, query, { sheet: 'Pedidos', period, actor }),
  );
}

export async function exportEntrySheet(
  db: Database,
  period: Period,
  actor: Actor,
): Promise<string> {
  const { kind, method, reversesId, transactionNsu, actorId, createdAt } = ledgerEntries;
  const query = sql`
    select ${aboutTheOrder}, to_json(${createdAt}) as moment, ${kind}, ${method},
      ${reversesId} as "reversesId", ${transactionNsu} as "transactionNsu",
      ${staffName(actorId)} as author, ${eachOf(figuresOfEntry)}
    from ${ledgerEntries} join ${orders} on ${orders.id} = ${ledgerEntries.orderId}
    where ${isEnteredIn(period)} order by ${createdAt}, ${ledgerEntries.sequence}`;
  return toEntrySheet(
    await rowsToExport<EntrySheetRow>(db, query, { sheet: 'Lançamentos', period, actor }),
  );
}
