import { and, eq, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { products } from '#server/schema/catalog.ts';
import { listCorrections } from '#server/schema/materials.ts';
import type { Correction } from '../contracts.ts';
import { wordingOf } from '../wording.ts';

/** The id of the product that staff chose, for each of these searches that has one. */
export async function readCorrections(
  db: Database,
  searches: readonly string[],
): Promise<Map<string, string>> {
  const rows = await db
    .select()
    .from(listCorrections)
    .where(isAnyOf(listCorrections.wording, searches.map(wordingOf)));
  const byWording = new Map(rows.map(({ wording, productId }) => [wording, productId]));
  return new Map(
    searches.flatMap((search) => {
      const productId = byWording.get(wordingOf(search));
      return productId ? [[search, productId] as const] : [];
    }),
  );
}

/** The wording stays out of the audit log, since a customer's message may hold anything. */
export async function saveCorrection(
  db: Database,
  { search, productId }: Correction,
  actor: Actor,
): Promise<void> {
  const wording = wordingOf(search);
  if (!wording) throw new ShopError('INVALID_INPUT', { message: 'Informe o que foi pedido.' });

  await db.transaction(async (tx) => {
    if (productId === null) {
      const [gone] = await tx
        .delete(listCorrections)
        .where(eq(listCorrections.wording, wording))
        .returning({ id: listCorrections.productId });
      if (gone) await recordChange(tx, { actor, action: 'list.correction_forgotten' });
      return;
    }
    const [subject] = await tx
      .select({ id: products.id, name: products.name })
      .from(products)
      .where(and(eq(products.id, productId), eq(products.isActive, true)));
    if (!subject) throw new ShopError('PRODUCT_NOT_FOUND');
    await tx
      .insert(listCorrections)
      .values({ wording, productId })
      .onConflictDoUpdate({
        target: listCorrections.wording,
        set: { productId, updatedAt: sql`now()` },
      });
    await recordChange(tx, { actor, action: 'list.corrected', subject });
  });
}
