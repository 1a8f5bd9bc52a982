import { eq, sql } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { products } from '#server/schema/catalog.ts';
import { imports } from '#server/schema/imports.ts';
import { referencesNamedBy } from '../match-photos.ts';
import { Notes } from '../reading/notes.ts';
import { auditImport } from './audit-import.ts';
import { matchToCatalogue } from './identify-rows.ts';
import { readImport } from './import-record.ts';
import { saveRows } from './save-rows.ts';

export interface StoredPhoto {
  imageUrl: string;
  references: readonly string[];
}

/** The catalogue's references that these photo files could be named after. */
export async function findPhotoOwners(db: Database, names: readonly string[]): Promise<string[]> {
  const all = await db.select({ reference: products.reference }).from(products);
  return referencesNamedBy(
    names,
    all.map(({ reference }) => reference),
  );
}

/**
 * Gives stored photos to their products as part of an applied import, whose undo then covers them.
 * Returns the addresses of those that found a product: a photo never creates one.
 */
export async function attachPhotos(
  db: Database,
  importId: string,
  photos: readonly StoredPhoto[],
  actor: Actor,
): Promise<string[]> {
  const wanted = new Map(
    photos.flatMap(({ imageUrl, references }) =>
      references.map((reference) => [reference, imageUrl]),
    ),
  );

  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const record = await readImport(tx, importId);
    if (record.status !== 'applied') throw new ShopError('IMPORT_NOT_APPLIED');

    const given = [...wanted].map(([reference, imageUrl]) => ({
      line: 0,
      changes: { reference, imageUrl },
    }));
    // The screen knows a product by the file's reference, which may not be the catalogue's.
    const matched = await matchToCatalogue(tx, given, { ...record, notes: new Notes() });
    const references = matched.rows.map(({ changes }) => changes.reference);
    const found = await tx
      .select({ reference: products.reference })
      .from(products)
      .where(isAnyOf(products.reference, references));
    const known = new Set(found.map(({ reference }) => reference));
    const rows = matched.rows.filter(({ changes }) => known.has(changes.reference));
    const effects = await saveRows(tx, record, rows, actor);

    const changedCount = effects.filter(({ outcome }) => outcome === 'updated').length;
    await tx
      .update(imports)
      .set({ photoCount: sql`${imports.photoCount} + ${changedCount}` })
      .where(eq(imports.id, importId));
    if (changedCount > 0) {
      const details = listed({ 'Produtos com foto nova': changedCount });
      await auditImport(tx, record, { actor, action: 'import.photos_placed', details });
    }
    return [...new Set(effects.flatMap(({ after }) => after.imageUrl ?? []))];
  });
}
