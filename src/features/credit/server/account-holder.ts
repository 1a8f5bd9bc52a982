import { sql } from 'drizzle-orm';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';

/** To select from `customers`. Most of them give their phone only at checkout. */
export const accountHolder = {
  id: customers.id,
  name: sql<string>`coalesce(${customers.fullName}, 'Cliente')`,
  phone: sql<string | null>`coalesce(${customers.phone}, (
    select nullif(latest.customer_phone, '') from ${orders} as latest
    where latest.customer_id = ${customers}.id order by latest.created_at desc limit 1))`,
};
