import { sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { actorColumns, cents, createdAt, id, isOneOf, namesAnActor } from './columns.ts';
import { orders } from './orders.ts';

/** `entryEffects`, in features/payments/ledger.ts, says what each one does to the balance. */
const entryKinds = ['payment', 'held', 'accepted', 'returned', 'refund', 'kept', 'waived'] as const;
export type EntryKind = (typeof entryKinds)[number];

/** Why money that arrived needs the owner's decision. */
const paymentFlags = ['wrong_amount', 'duplicate', 'late', 'foreign_reference'] as const;
export type PaymentFlag = (typeof paymentFlags)[number];

/** All of the shop's money. Rows are only ever added: a mistake is undone by its opposite. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id,
    sequence: bigint({ mode: 'number' }).notNull().generatedByDefaultAsIdentity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    kind: text({ enum: entryKinds }).notNull(),
    /** Negative in a reversal, so that every figure is a plain sum. */
    amountCents: cents().notNull(),
    /** Null when no money changed hands. */
    method: text(),
    /** The flagged payment that this entry decides. */
    decidesId: uuid().references((): AnyPgColumn => ledgerEntries.id),
    /** The entry that this one came with, and is reversed with. */
    followsId: uuid().references((): AnyPgColumn => ledgerEntries.id),
    reversesId: uuid()
      .unique()
      .references((): AnyPgColumn => ledgerEntries.id),
    idempotencyKey: text(),

    // Only on a transaction that the provider confirmed.
    transactionNsu: text(),
    invoiceSlug: text(),
    /** What left the buyer's pocket: the amount plus any instalment fees. */
    buyerPaidCents: cents(),
    installments: integer(),
    flag: text({ enum: paymentFlags }),

    ...actorColumns,
    createdAt,
  },
  (table) => [
    // One transaction counts once, however often and in whatever letter case it is reported.
    uniqueIndex('ledger_entries_one_per_transaction').on(sql`lower(${table.transactionNsu})`),
    unique('ledger_entries_one_per_submit').on(table.orderId, table.idempotencyKey),
    check('ledger_entries_kind_known', isOneOf(table.kind, entryKinds)),
    check('ledger_entries_flag_known', isOneOf(table.flag, paymentFlags)),
    check('ledger_entries_actor_known', namesAnActor(table)),
    // Accepting money that was already counted adds nothing.
    check(
      'ledger_entries_amount_sign',
      sql`case when ${table.reversesId} is not null then ${table.amountCents} < 0
        else ${table.amountCents} > 0 or (${table.amountCents} = 0 and ${table.kind} = 'accepted') end`,
    ),
    index('ledger_entries_by_date').on(table.createdAt),
  ],
);

/** The provider's links never expire, so an order keeps each one, for the amount it was made for. */
export const paymentLinks = pgTable(
  'payment_links',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    amountCents: cents().notNull(),
    url: text().notNull(),
    /** Whom it pays: an InfiniteTag, or the simulator. Null on an old link, until the next sweep. */
    payee: text(),
    /** The shop has another payee now. The link is offered no more, but may still be paid. */
    isRetired: boolean().notNull().default(false),
    createdAt,
  },
  (table) => [
    uniqueIndex('payment_links_one_offered_per_amount')
      .on(table.orderId, table.amountCents)
      .where(sql`not ${table.isRetired}`),
    index('payment_links_by_order').on(table.orderId),
    index('payment_links_offered_by_payee')
      .on(table.payee)
      .where(sql`not ${table.isRetired}`),
    check('payment_links_amount_positive', sql`${table.amountCents} > 0`),
  ],
);

function sumOf(...kinds: EntryKind[]): SQL {
  return sql`coalesce(sum(${ledgerEntries.amountCents}) filter (where ${isOneOf(ledgerEntries.kind, kinds)}), 0)`;
}

/** Aggregates over entries: `moneyOf` of features/payments/ledger.ts, for lists and reports. */
export const ledgerSums: Record<'received' | 'refunded' | 'kept' | 'waived' | 'net', SQL> = {
  received: sumOf('payment', 'accepted'),
  refunded: sumOf('refund'),
  kept: sumOf('kept'),
  waived: sumOf('waived'),
  net: sql`(${sumOf('payment', 'accepted')} - ${sumOf('refund')})`,
};

/** What the shop has received for the order in the row, less what it gave back. */
export const netOfOrder: SQL = sql`(select ${ledgerSums.net} from ${ledgerEntries} where ${ledgerEntries.orderId} = ${orders.id})`;
