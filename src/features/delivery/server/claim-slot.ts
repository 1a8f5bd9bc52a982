import { formatWeekday } from '#lib/dates.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { hasLimits, hasRoom, noRoomIn, type Booking } from '../capacity.ts';
import type { Capacity } from '../contracts.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { readAgenda } from './read-agenda.ts';

export interface SlotClaim extends Booking {
  /** The order that moves or grows, whose present place does not count against it. */
  orderId?: string | undefined;
}

/** Whoever books next waits for this transaction, and so counts the order that it writes. */
export async function lockSlots(tx: Transaction, capacity: Capacity): Promise<void> {
  if (hasLimits(capacity)) await takeLock(tx, 'slots');
}

/** What staff should know before they promise this slot. Null: it is open and has room. */
export async function slotWarning(db: Database, claim: SlotClaim): Promise<string | null> {
  const terms = await readDeliveryTerms(db);
  if (terms.closedDates.includes(claim.day))
    return `A loja não abre em ${formatWeekday(claim.day)}.`;
  const agenda = await readAgenda(db, terms, [claim.day], claim.orderId);
  return hasRoom(agenda, claim) ? null : noRoomIn(claim);
}

/**
 * For staff who put a delivery on a day: throws `SLOT_FULL` unless it has room or they override.
 * Take every other lock first, and write the day on the order in the same transaction.
 */
export async function claimSlot(
  tx: Transaction,
  { override, ...claim }: SlotClaim & { override?: boolean | undefined },
): Promise<void> {
  await lockSlots(tx, await readDeliveryTerms(tx));
  const message = override ? null : await slotWarning(tx, claim);
  if (message) throw new ShopError('SLOT_FULL', { message });
}
