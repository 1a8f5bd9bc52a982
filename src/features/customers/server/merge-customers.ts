import { and, eq, inArray } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customerAddresses } from '#server/schema/addresses.ts';
import { customerInvitations, customers, mergedCustomers } from '#server/schema/customers.ts';
import { userRoles } from '#server/schema/users.ts';
import { mergedRecord } from '../merged-record.ts';
import { lockUnerased, type LockedCustomer } from './lock-customer.ts';
import { refuseWalkIn } from './walk-in-customer.ts';

export interface Pair {
  keptId: string;
  duplicateId: string;
}

/** Passed in by the caller, since orders build on customers. Gives how many it moved. */
export type MoveOrders = (tx: Transaction, pair: Pair) => Promise<number>;

interface Merge extends Pair {
  actor: Actor;
  /** A staff member's record gives the name under their entries, so only an owner changes whose it is. */
  mayMoveStaff: boolean;
  /** The kept record may take the duplicate's credit limit and discount, which only an owner gives. */
  mayPassTerms: boolean;
  moveOrders: MoveOrders;
}

/** Sorted, so that two merges of one pair cannot wait for each other. */
export async function lockPair(
  tx: Transaction,
  { keptId, duplicateId }: Pair,
): Promise<[kept: LockedCustomer, duplicate: LockedCustomer]> {
  for (const id of [keptId, duplicateId].sort()) await takeLock(tx, `customer:${id}`);
  return [await lockUnerased(tx, keptId), await lockUnerased(tx, duplicateId)];
}

type Terms = Pick<LockedCustomer, 'creditLimitCents' | 'discountBasisPoints'>;

function refuseNewTerms(kept: Terms, { creditLimitCents, discountBasisPoints }: Terms): void {
  if (
    creditLimitCents === kept.creditLimitCents &&
    discountBasisPoints === kept.discountBasisPoints
  )
    return;
  const message =
    'O outro cadastro tem fiado ou desconto, e só o dono os passa para este. Abra aquele e una este a ele, ou chame o dono.';
  throw new ShopError('MERGE_NEEDS_OWNER', { message });
}

async function moveAddresses(tx: Transaction, { keptId, duplicateId }: Pair): Promise<void> {
  const { customerId, isDefault } = customerAddresses;
  const hasDefault =
    (await tx.$count(customerAddresses, and(eq(customerId, keptId), eq(isDefault, true)))) > 0;
  await tx
    .update(customerAddresses)
    .set({ customerId: keptId, ...(hasDefault && { isDefault: false }) })
    .where(eq(customerId, duplicateId));
}

/** Leaves a forwarding address, also for the records that had been merged into it. */
async function removeDuplicate(tx: Transaction, { keptId, duplicateId }: Pair): Promise<void> {
  await tx
    .update(mergedCustomers)
    .set({ customerId: keptId })
    .where(eq(mergedCustomers.customerId, duplicateId));
  await tx.insert(mergedCustomers).values({ formerId: duplicateId, customerId: keptId });
  await tx.delete(customers).where(eq(customers.id, duplicateId));
}

/**
 * Moves the duplicate's orders, addresses and login to the kept record, and removes it. An order that
 * it is placing meanwhile either comes first and moves too, or is refused whole, to be sent again.
 */
export async function mergeCustomers(tx: Transaction, merge: Merge): Promise<void> {
  const { keptId, duplicateId, actor, mayMoveStaff, mayPassTerms, moveOrders } = merge;
  if (keptId === duplicateId) throw new ShopError('MERGE_WITH_ITSELF');
  refuseWalkIn(keptId, duplicateId);
  const [kept, duplicate] = await lockPair(tx, merge);
  if (kept.userId && duplicate.userId) throw new ShopError('MERGE_OF_TWO_LOGINS');

  const record = mergedRecord(kept, duplicate);
  if (!mayPassTerms) refuseNewTerms(kept, record);
  const { userId } = record;
  if (userId && !mayMoveStaff && (await tx.$count(userRoles, eq(userRoles.userId, userId))) > 0)
    throw new ShopError('MERGE_NEEDS_OWNER');

  const orderCount = await moveOrders(tx, merge);
  await moveAddresses(tx, merge);
  // An invitation was for the record as it stood, not for what has now been added to it.
  await tx
    .delete(customerInvitations)
    .where(inArray(customerInvitations.customerId, [keptId, duplicateId]));
  await removeDuplicate(tx, merge);
  await tx.update(customers).set(record).where(eq(customers.id, keptId));

  const details = listed({
    'ID do cadastro repetido': duplicateId.slice(0, 8),
    'Pedidos e orçamentos transferidos': orderCount,
    'Conta do site transferida': duplicate.userId !== null,
  });
  await recordChange(tx, { actor, action: 'customer.merged', subject: { id: keptId }, details });
}
