import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { staffInvitations } from '#server/schema/invitations.ts';
import { userRoles, users } from '#server/schema/users.ts';
import type { Team } from '../admin-contracts.ts';
import { isLive } from './invitations.ts';

export async function readTeam(db: Database): Promise<Team> {
  const members = await db
    .select({
      customerId: customers.id,
      fullName: customers.fullName,
      email: users.email,
      role: userRoles.role,
    })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .innerJoin(customers, eq(customers.userId, users.id))
    .orderBy(users.createdAt);
  const invitations = await db
    .select()
    .from(staffInvitations)
    .where(isLive)
    .orderBy(staffInvitations.createdAt);
  return {
    members,
    invitations: invitations.map(({ id, name, role, expiresAt }) => ({
      id,
      name,
      role,
      expiresAt: expiresAt.toISOString(),
    })),
  };
}
