import { eq, sql } from 'drizzle-orm';
import { differences } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { customers } from '#server/schema/customers.ts';
import type { CustomerDetail } from '../admin-contracts.ts';
import { auditedFacts, customerFacts, type CustomerFields } from '../customer-facts.ts';
import { readCustomer } from './customer-queries.ts';
import { lockUnerased } from './lock-customer.ts';
import { refuseWalkIn } from './walk-in-customer.ts';

/** Orders keep the name and phone that they were placed with. */
export function editCustomer(
  db: Database,
  id: string,
  edit: WholeEdit<CustomerFields>,
  actor: Actor,
): Promise<CustomerDetail> {
  return db.transaction(async (tx) => {
    refuseWalkIn(id);
    await lockUnerased(tx, id);
    const stored = await readCustomer(tx, id);
    const edited = mergeEdit<CustomerFields>(stored, edit, customerFacts);
    const details = differences(auditedFacts(stored), auditedFacts(edited));
    if (details.length === 0) return stored;
    if (stored.hasLogin && edited.email !== stored.email) {
      const message = 'Este é o email com que o cliente entra no site, e não pode ser trocado aqui';
      throw refusalOfFields([{ field: 'email', message }]);
    }

    const { fullName, phone, note, discountBasisPoints, document: documentNumber } = edited;
    const email = stored.hasLogin ? null : edited.email;
    await tx
      .update(customers)
      .set({ fullName, phone, email, documentNumber, note, discountBasisPoints })
      .where(eq(customers.id, id));
    await recordEdit(tx, { actor, action: 'customer.edited', subject: { id }, details });
    return readCustomer(tx, id);
  });
}

/** The caller holds the customer's lock, and audits it. */
export async function writeBlock(tx: Transaction, id: string, isBlocked: boolean): Promise<void> {
  await tx
    .update(customers)
    .set({ blockedAt: isBlocked ? sql`now()` : null })
    .where(eq(customers.id, id));
}

/** Orders that exist stay as they are, to be followed and paid. */
export function setBlocked(
  db: Database,
  id: string,
  isBlocked: boolean,
  actor: Actor,
): Promise<CustomerDetail> {
  return db.transaction(async (tx) => {
    refuseWalkIn(id);
    const { blockedAt } = await lockUnerased(tx, id);
    if (isBlocked !== (blockedAt !== null)) {
      await writeBlock(tx, id, isBlocked);
      const action = isBlocked ? 'customer.blocked' : 'customer.unblocked';
      await recordChange(tx, { actor, action, subject: { id } });
    }
    return readCustomer(tx, id);
  });
}
