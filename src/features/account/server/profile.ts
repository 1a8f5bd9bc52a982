import { eq } from 'drizzle-orm';
import { lockCustomer } from '#features/customers/server/lock-customer.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { mergeEdit } from '#server/refuse-conflicts.ts';
import { customers } from '#server/schema/customers.ts';
import { users } from '#server/schema/users.ts';
import { profileFacts } from '../account-facts.ts';
import type { Profile, ProfileChanges } from '../contracts.ts';

export async function readProfile(db: Database, customerId: string): Promise<Profile> {
  const { fullName, phone, documentNumber, birthDate } = customers;
  return onlyRow(
    await db
      .select({ email: users.email, fullName, phone, documentNumber, birthDate })
      .from(customers)
      .innerJoin(users, eq(users.id, customers.userId))
      .where(eq(customers.id, customerId)),
  );
}

export async function saveProfile(
  db: Database,
  customerId: string,
  changes: ProfileChanges,
): Promise<Profile> {
  const { fullName, phone = null, documentNumber = null, birthDate = null, seen } = changes;
  const edit = { fullName, phone, documentNumber, birthDate, seen };
  return db.transaction(async (tx) => {
    await lockCustomer(tx, customerId);
    const { email, ...saved } = mergeEdit(await readProfile(tx, customerId), edit, profileFacts);
    await tx.update(customers).set(saved).where(eq(customers.id, customerId));
    return { email, ...saved };
  });
}
