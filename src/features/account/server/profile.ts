import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { users } from '#server/schema/users.ts';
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
  const { fullName, phone = null, documentNumber = null, birthDate = null } = changes;
  await db
    .update(customers)
    .set({ fullName, phone, documentNumber, birthDate })
    .where(eq(customers.id, customerId));
  return readProfile(db, customerId);
}
