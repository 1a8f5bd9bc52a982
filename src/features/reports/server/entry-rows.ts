import { sql, type SQL } from 'drizzle-orm';
import { isWithinDays } from '#server/database/clock.ts';
import { isOneOf } from '#server/schema/columns.ts';
import { ledgerEntries, type EntryKind } from '#server/schema/ledger.ts';
import type { Period } from '../admin-contracts.ts';
import type { EntryFigure } from '../figures.ts';

const amountIf = (...kinds: EntryKind[]): SQL =>
  sql`case when ${isOneOf(ledgerEntries.kind, kinds)} then ${ledgerEntries.amountCents} else 0 end`;

/** A reversal is negative and counts on its own day, so the money of a closed month never changes. */
export const figuresOfEntry: Record<EntryFigure, SQL> = {
  receivedCents: amountIf('payment', 'accepted'),
  refundedCents: amountIf('refund'),
  waivedCents: amountIf('waived'),
  keptCents: amountIf('kept'),
  heldCents: amountIf('held'),
  sentBackCents: amountIf('returned'),
};

export function isEnteredIn(period: Period): SQL {
  return isWithinDays(ledgerEntries.createdAt, period);
}
