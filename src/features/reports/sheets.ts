import { shortOrderId, statusLabel } from '#features/orders/order-labels.ts';
import { statusOf } from '#features/orders/order-status.ts';
import type { OrderRow } from '#features/orders/order.ts';
import { entryTitle } from '#features/payments/entry-titles.ts';
import type { LedgerEntry } from '#features/payments/ledger.ts';
import { codeCell, moneyCell, textCell, toCsv } from '#lib/csv.ts';
import { formatDateTime } from '#lib/dates.ts';
import {
  entryFigureLabels,
  orderFigureLabels,
  type EntryFigures,
  type OrderFigures,
} from './figures.ts';
import { channelNames, methodName, NO_SELLER } from './names.ts';

interface AboutAnOrder extends Pick<OrderRow, 'customerName' | 'invoiceNumber'> {
  orderId: string;
  /** When it was placed or entered, in ISO form. */
  moment: string;
}

export type OrderSheetRow = AboutAnOrder &
  OrderFigures &
  Pick<OrderRow, 'state' | 'stage' | 'channel' | 'customerDocument'> & {
    isPickup: boolean;
    seller: string | null;
  };

export type EntrySheetRow = AboutAnOrder &
  EntryFigures &
  Pick<LedgerEntry, 'kind' | 'method' | 'reversesId' | 'transactionNsu'> & {
    author: string | null;
  };

type Columns<Row> = Record<string, (row: Row) => string>;

const leadingColumns: Columns<AboutAnOrder> = {
  Data: ({ moment }) => formatDateTime(moment).replace(',', ''),
  Pedido: ({ orderId }) => codeCell(shortOrderId(orderId)),
  'Nota fiscal': ({ invoiceNumber }) => codeCell(invoiceNumber),
  Cliente: ({ customerName }) => textCell(customerName),
};

function moneyColumns<Figure extends string>(
  labels: Record<Figure, string>,
): Columns<Record<Figure, number>> {
  const figures = Object.keys(labels) as Figure[];
  return Object.fromEntries(
    figures.map((figure) => [labels[figure], (row) => moneyCell(row[figure])]),
  );
}

function sheetOf<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = Object.values(columns);
  return toCsv([Object.keys(columns), ...rows.map((row) => cells.map((cell) => cell(row)))]);
}

export function toOrderSheet(rows: readonly OrderSheetRow[]): string {
  const columns: Columns<OrderSheetRow> = {
    ...leadingColumns,
    'CPF/CNPJ': ({ customerDocument }) => codeCell(customerDocument),
    Status: (order) => statusLabel({ status: statusOf(order), isPickup: order.isPickup }),
    Canal: ({ channel }) => channelNames[channel],
    Vendedor: ({ seller }) => textCell(seller ?? NO_SELLER),
    ...moneyColumns(orderFigureLabels),
  };
  return sheetOf(columns, rows);
}

export function toEntrySheet(rows: readonly EntrySheetRow[]): string {
  const columns: Columns<EntrySheetRow> = {
    ...leadingColumns,
    Lançamento: entryTitle,
    Forma: ({ method }) => textCell(methodName(method)),
    'Transação InfinitePay': ({ transactionNsu }) => codeCell(transactionNsu),
    'Registrado por': ({ author }) => textCell(author),
    ...moneyColumns(entryFigureLabels),
  };
  return sheetOf(columns, rows);
}
