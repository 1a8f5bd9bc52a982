import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { profiles, users } from '#server/schema/users.ts';
import type { Profile, ProfileChanges } from '../contracts.ts';

export async function readProfile(db: Database, userId: string): Promise<Profile> {
  const { fullName, phone, documentNumber, birthDate } = profiles;
  return onlyRow(
    await db
      .select({ email: users.email, fullName, phone, documentNumber, birthDate })
      .from(profiles)
      .innerJoin(users, eq(users.id, profiles.id))
      .where(eq(profiles.id, userId)),
  );
}

export async function saveProfile(
  db: Database,
  userId: string,
  changes: ProfileChanges,
): Promise<Profile> {
  const { fullName, phone = null, documentNumber = null, birthDate = null } = changes;
  await db
    .update(profiles)
    .set({ fullName, phone, documentNumber, birthDate })
    .where(eq(profiles.id, userId));
  return readProfile(db, userId);
}
