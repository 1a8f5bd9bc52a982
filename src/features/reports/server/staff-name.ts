import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { customers } from '#server/schema/customers.ts';
import { users } from '#server/schema/users.ts';

/** With the e-mail, because two may share a name. Null when the id is no login's. */
export function staffName(userId: SQLWrapper): SQL {
  return sql`(select coalesce(${customers.fullName} || ' (' || ${users.email} || ')', ${users.email})
    from ${users} join ${customers} on ${customers.userId} = ${users.id} where ${users.id} = ${userId})`;
}
