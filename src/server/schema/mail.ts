import { bigint, check, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { createdAt, isOneOf } from './columns.ts';

/** About a user. So is `payee_changed`; every other kind is about an order. */
export const loginMailKinds = [
  'password_recovery',
  'password_changed',
  'second_factor_enabled',
  'second_factor_disabled',
  'recovery_codes_renewed',
] as const;
export type LoginMailKind = (typeof loginMailKinds)[number];

const mailKinds = [
  'order_received',
  'order_paid',
  'order_shipped',
  'order_cancelled',
  'shop_order_paid',
  'order_confirmed',
  'shop_order_confirmed',
  'shop_order_cancelled',
  'shop_order_over_limit',
  'terms_changed',
  'payment_received',
  'shop_payment_received',
  'shop_payment_flagged',
  'payment_under_review',
  'money_returned',
  'entry_reversed',
  'withdrawal_received',
  'withdrawal_answered',
  'shop_withdrawal',
  'order_edited',
  'goods_handed_over',
  'goods_returned',
  'payee_changed',
  ...loginMailKinds,
] as const;
export type MailKind = (typeof mailKinds)[number];

/** Reasons for a refusal that lie with the shop's account at the mail service, not with a message. */
const senderFaults = ['address', 'domain', 'key', 'quota'] as const;
export type SenderFault = (typeof senderFaults)[number];

/**
 * Messages still to be sent. A row only names its message, which is written when it leaves, so
 * neither personal data nor a recovery link ever rests here.
 */
export const mailOutbox = pgTable(
  'mail_outbox',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    kind: text({ enum: mailKinds }).notNull(),
    /** The order or the user. */
    aboutId: uuid().notNull(),
    /** Which ledger entry, withdrawal, slip or audited change, for a message about one. */
    detailId: uuid(),
    /** Set once the message has been refused for a reason that the owner can put right. */
    heldFor: text({ enum: senderFaults }),
    attempts: integer().notNull().default(0),
    dueAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    createdAt,
  },
  (table) => [
    check('mail_outbox_kind_known', isOneOf(table.kind, mailKinds)),
    index('mail_outbox_by_due_date').on(table.dueAt),
  ],
);
