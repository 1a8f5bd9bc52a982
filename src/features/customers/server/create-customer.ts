import { onlyRow, type Transaction } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';

interface NewCustomer {
  name: string;
  phone: string;
  email?: string | null | undefined;
  document?: string | null | undefined;
}

/** Always a new record, with no login: a phone or an e-mail that was only typed finds nobody's. */
export async function createCustomer(
  tx: Transaction,
  { name, phone, email, document }: NewCustomer,
): Promise<{ id: string }> {
  return onlyRow(
    await tx
      .insert(customers)
      .values({ fullName: name, phone, email: email || null, documentNumber: document })
      .returning({ id: customers.id }),
  );
}
