import { amountAbout, type LedgerEntry } from '#features/payments/ledger.ts';
import type { EntryKind } from '#server/schema/ledger.ts';
import type { OrderEventKind, orderEvents } from '#server/schema/order-events.ts';
import type { Statuses } from './order-status.ts';

/** Something that happened to an order, without its note and its author, which are for staff alone. */
export interface PastEvent extends Statuses {
  id: number;
  kind: OrderEventKind;
  /** The ledger entry that it made, if any. */
  entryId: string | null;
  entryKind: EntryKind | null;
  amountCents: number | null;
  createdAt: string;
}

export function pastEventOf(
  event: typeof orderEvents.$inferSelect,
  ledger: readonly LedgerEntry[],
): PastEvent {
  const { id, kind, entryId } = event;
  const { status, paymentStatus } = event as Statuses;
  const entry = ledger.find((each) => each.id === entryId);
  return {
    id,
    kind,
    status,
    paymentStatus,
    entryId,
    entryKind: entry?.kind ?? null,
    amountCents: entry && kind !== 'status' ? amountAbout(entry, ledger) : null,
    createdAt: event.createdAt.toISOString(),
  };
}
