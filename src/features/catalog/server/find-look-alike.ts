import { sql } from 'drizzle-orm';
import { fold } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { folded } from '#server/schema/columns.ts';
import { looseReference } from '../look-alike.ts';

/** The part of a reference that no look-alike can lack, by which the database narrows the search. */
const PASSED_OVER = /[^a-z1-9]/g;

/** A product whose reference is not this one, and could be taken for it. */
export async function findLookAlike(
  db: Database,
  wanted: string,
): Promise<{ id: string; reference: string; name: string } | null> {
  const { id, reference, name } = products;
  const outline = sql`regexp_replace(${folded(reference)}, ${PASSED_OVER.source}, '', 'g')`;
  const near = await db
    .select({ id, reference, name })
    .from(products)
    .where(sql`${outline} = ${fold(wanted).replace(PASSED_OVER, '')}`)
    .orderBy(reference);
  const isAlike = (other: string): boolean =>
    other !== wanted && looseReference(other) === looseReference(wanted);
  return near.find((product) => isAlike(product.reference)) ?? null;
}
