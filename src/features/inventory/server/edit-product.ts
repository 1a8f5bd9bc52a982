import { eq } from 'drizzle-orm';
import { placementIn } from '#features/catalog/category-tree.ts';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { readCategory } from '#features/catalog/server/arrange-categories.ts';
import { changeProducts } from '#features/catalog/server/change-products.ts';
import type { Edit } from '#lib/edits.ts';
import { formatMeasure } from '#lib/measure.ts';
import { canonicalUnit, DEFAULT_UNIT, isMeasured } from '#lib/units.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { refuseConflicts } from '#server/refuse-conflicts.ts';
import { products } from '#server/schema/catalog.ts';
import {
  productFieldLabels,
  type AdminProduct,
  type BulkChange,
  type NewProduct,
  type ProductFields,
} from '../admin-contracts.ts';
import { readAdminProduct } from './admin-product-queries.ts';
import { saveProductsWithStock } from './save-products-with-stock.ts';
import { lockStock } from './stock-levels.ts';

type Changes = Partial<ProductFields>;

async function placed(
  tx: Transaction,
  { placeId, ...changes }: Changes,
): Promise<Partial<ProductChanges>> {
  if (placeId === undefined) return changes;
  return { ...changes, placement: placementIn(placeId ? await readCategory(tx, placeId) : null) };
}

async function refuseTakenReference(tx: Transaction, reference: string): Promise<void> {
  const [holder] = await tx.select().from(products).where(eq(products.reference, reference));
  if (!holder) return;
  const message = `Esta referência já é de "${holder.name}"${holder.isActive ? '' : ', que está arquivado'}`;
  throw refusalOfFields([{ field: 'reference', message }], 'REFERENCE_TAKEN');
}

function refuseFractions({ stockOnHand }: Changes, unit: string): void {
  if (Number.isInteger(stockOnHand ?? 0) || isMeasured(canonicalUnit(unit))) return;
  const message = 'Nesta unidade, o estoque é um número inteiro';
  throw refusalOfFields([{ field: 'stockOnHand', message }]);
}

/** Open orders hold so many of this unit: without the count, or in another unit, that means nothing. */
function refuseWhileReserved({ reserved, unit }: AdminProduct, changes: Changes): void {
  if (reserved === 0) return;
  const reason = `Pedidos em aberto reservam ${formatMeasure(reserved, unit)}. Envie ou cancele esses pedidos antes de`;
  if (changes.stockOnHand === null) {
    const message = `${reason} parar de controlar o estoque.`;
    throw refusalOfFields([{ field: 'stockOnHand', message }], 'STOCK_RESERVED');
  }
  if (changes.unit && canonicalUnit(changes.unit) !== unit) {
    const message = `${reason} trocar a unidade.`;
    throw refusalOfFields([{ field: 'unit', message }], 'STOCK_RESERVED');
  }
}

export async function createProduct(
  tx: Transaction,
  product: NewProduct,
  actorId: string,
): Promise<AdminProduct> {
  await takeLock(tx, 'catalog');
  await refuseTakenReference(tx, product.reference);
  refuseFractions(product, product.unit ?? DEFAULT_UNIT);
  const changes = { ...(await placed(tx, product)), reference: product.reference };
  const saved = await saveProductsWithStock(tx, [changes], { actorId, note: 'Cadastro' });
  return readAdminProduct(tx, onlyRow(saved).after.id);
}

/** Writes only what the admin changed, and only if it still holds what they saw. */
export async function editProduct(
  tx: Transaction,
  id: string,
  edit: Edit<ProductFields>,
  actorId: string,
): Promise<AdminProduct> {
  await takeLock(tx, 'catalog');
  await lockStock(tx, [id]);
  const stored = await readAdminProduct(tx, id);
  refuseConflicts<ProductFields>(stored, edit, (field) => productFieldLabels[field]);

  const { reference: correctedReference = stored.reference, ...changes } = edit.changes;
  if (correctedReference !== stored.reference) await refuseTakenReference(tx, correctedReference);
  refuseWhileReserved(stored, changes);
  refuseFractions(changes, changes.unit ?? stored.unit);

  const references = { reference: stored.reference, correctedReference };
  await saveProductsWithStock(tx, [{ ...(await placed(tx, changes)), ...references }], { actorId });
  return readAdminProduct(tx, id);
}

export async function changeInBulk(tx: Transaction, { ids, change }: BulkChange): Promise<number> {
  await takeLock(tx, 'catalog');
  return changeProducts(tx, isAnyOf(products.id, ids), await placed(tx, change));
}
