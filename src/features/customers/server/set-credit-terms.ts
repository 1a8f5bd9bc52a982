import { eq } from 'drizzle-orm';
import { differences, moneyFact, type Facts } from '#features/audit/details.ts';
import { recordEdit } from '#features/audit/server/record.ts';
import type { CreditTerms } from '#features/credit/admin-contracts.ts';
import type { Actor } from '#server/actor.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit } from '#server/refuse-conflicts.ts';
import { customers } from '#server/schema/customers.ts';
import { lockCustomer } from './lock-customer.ts';
import { refuseWalkIn } from './walk-in-customer.ts';

function factsOf({ limitCents, dueDay }: Omit<CreditTerms, 'seen'>): Facts {
  return { Limite: moneyFact(limitCents), 'Dia do vencimento': dueDay };
}

/** It holds for the next purchases. A limit under what is owed only stops those. */
export async function setCreditTerms(
  db: Database,
  id: string,
  edit: CreditTerms,
  actor: Actor,
): Promise<void> {
  refuseWalkIn(id);
  await db.transaction(async (tx) => {
    const { isAnonymised } = await lockCustomer(tx, id);
    if (isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');

    const stored = await tx
      .select({ limitCents: customers.creditLimitCents, dueDay: customers.dueDay })
      .from(customers)
      .where(eq(customers.id, id));
    const before = onlyRow(stored);
    const { limitCents, dueDay } = mergeEdit(before, edit, factsOf);
    // A limit given back after a colleague took it away needs its day back too.
    const terms = { limitCents, dueDay: limitCents === null ? null : (dueDay ?? edit.dueDay) };
    const details = differences(factsOf(before), factsOf(terms));
    await tx
      .update(customers)
      .set({ creditLimitCents: terms.limitCents, dueDay: terms.dueDay })
      .where(eq(customers.id, id));
    await recordEdit(tx, { actor, action: 'credit.edited', subject: { id }, details });
  });
}
