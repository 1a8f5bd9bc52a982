import { sql } from 'drizzle-orm';
import { products } from '#server/schema/catalog.ts';
import type { Omission } from '../contracts.ts';

/** Meta takes only JPEG and PNG. The shop's own photos are turned into JPEG; others cannot be. */
const REFUSED_FORMAT = String.raw`^https?://[^?#]*\.(svg|webp|gif|avif|bmp)([?#]|$)`;

/** Why the feeds leave a product out. Null: they list it. */
export const omission = sql<Omission | null>`case
  when ${products.priceCents} is null then 'unpriced'
  when ${products.imageUrl} is null then 'noPhoto'
  when ${products.imageUrl} ~* ${REFUSED_FORMAT} then 'badPhoto'
  when greatest(${products.minimumQuantity}, ${products.quantityStep}) > 1 then 'minimum'
end`;
