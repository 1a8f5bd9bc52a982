import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';

/** The customer's own discount, in basis points. */
export async function readDiscount(db: Database, customerId: string): Promise<number> {
  const [customer] = await db
    .select({ basisPoints: customers.discountBasisPoints })
    .from(customers)
    .where(eq(customers.id, customerId));
  return customer?.basisPoints ?? 0;
}
