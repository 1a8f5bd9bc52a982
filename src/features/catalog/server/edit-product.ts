import { eq } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import { reservationFault } from '#features/inventory/reservation-fault.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { offerEndFor } from '#features/pricing/offer.ts';
import { dayOf } from '#lib/dates.ts';
import { pick, type Edit } from '#lib/edits.ts';
import { DEFAULT_UNIT } from '#lib/units.ts';
import type { Actor } from '#server/actor.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { refuseConflicts } from '#server/refuse-conflicts.ts';
import { products } from '#server/schema/catalog.ts';
import {
  productFieldLabels,
  type AdminProduct,
  type NewProduct,
  type ProductFields,
} from '../admin-product-contracts.ts';
import { filingUnder } from '../category-tree.ts';
import type { ProductChanges } from '../product-changes.ts';
import { productFacts, productSubject } from '../product-facts.ts';
import { takesFractions, termFaults, termFields } from '../selling-terms.ts';
import { readAdminProduct } from './admin-product-queries.ts';
import { readCategory } from './arrange-categories.ts';
import { saveProductsWithStock } from './save-products-with-stock.ts';

type Changes = Partial<ProductFields>;

async function inCatalogTerms(
  tx: Transaction,
  { placeId, offerLastDay, ...fields }: Changes,
): Promise<Partial<ProductChanges>> {
  const changes = { ...fields, offerEndsAt: offerLastDay && offerEndFor(offerLastDay) };
  if (placeId === undefined) return changes;
  return { ...changes, filing: filingUnder(placeId ? await readCategory(tx, placeId) : null) };
}

async function refuseTakenReference(tx: Transaction, reference: string): Promise<void> {
  const [holder] = await tx.select().from(products).where(eq(products.reference, reference));
  if (!holder) return;
  const message = `Esta referência já é de "${holder.name}"${holder.isActive ? '' : ', que está arquivado'}`;
  throw refusalOfFields([{ field: 'reference', message }], 'REFERENCE_TAKEN');
}

/** After saving, when a price by margin is known. A refusal rolls the transaction back. */
function refuseBadTerms(saved: AdminProduct, asked: Changes, changes: Changes): void {
  const product = { ...saved, ...pick<ProductFields>(asked, termFields) };
  const faults = termFaults(product, changes, dayOf(new Date()));
  if (faults.length > 0) throw refusalOfFields(faults);
}

function refuseFractions({ stockOnHand }: Changes, terms: Changes): void {
  if (Number.isInteger(stockOnHand ?? 0) || takesFractions({ unit: DEFAULT_UNIT, ...terms }))
    return;
  const message = 'Nesta unidade, o estoque é um número inteiro';
  throw refusalOfFields([{ field: 'stockOnHand', message }]);
}

function refuseWhileReserved(stored: AdminProduct, changes: Changes): void {
  const fault = reservationFault(stored, changes);
  if (fault) throw refusalOfFields([fault], 'STOCK_RESERVED');
}

export async function createProduct(
  tx: Transaction,
  product: NewProduct,
  actor: Actor,
): Promise<AdminProduct> {
  await takeLock(tx, 'catalog');
  await refuseTakenReference(tx, product.reference);
  refuseFractions(product, product);
  const changes = { ...(await inCatalogTerms(tx, product)), reference: product.reference };
  const saved = await saveProductsWithStock(tx, [changes], { actor, note: 'Cadastro' });
  const created = await readAdminProduct(tx, onlyRow(saved).after.id);
  refuseBadTerms(created, product, product);
  await recordChange(tx, {
    actor,
    action: 'product.created',
    subject: productSubject(created),
    details: listed(productFacts(created)),
  });
  return created;
}

/** Writes only what the admin changed, and only if it still holds what they saw. */
export async function editProduct(
  tx: Transaction,
  id: string,
  edit: Edit<ProductFields>,
  actor: Actor,
): Promise<AdminProduct> {
  await takeLock(tx, 'catalog');
  await lockStock(tx, [id]);
  const stored = await readAdminProduct(tx, id);
  refuseConflicts<ProductFields>(stored, edit, (field) => productFieldLabels[field]);

  const { reference: correctedReference = stored.reference, ...changes } = edit.changes;
  if (correctedReference !== stored.reference) await refuseTakenReference(tx, correctedReference);
  refuseWhileReserved(stored, changes);
  const asked = { ...stored, ...changes };
  refuseFractions(changes, asked);
  // A new unit would clear these, but the admin saw them in the form and left them there.
  const terms = changes.unit ? pick<ProductFields>(asked, termFields) : {};
  // The same goes for the readable name, which a new name would clear.
  const { displayName } = asked;

  const references = { reference: stored.reference, correctedReference };
  await saveProductsWithStock(
    tx,
    [{ ...(await inCatalogTerms(tx, { ...terms, ...changes, displayName })), ...references }],
    { actor },
  );
  const saved = await readAdminProduct(tx, id);
  refuseBadTerms(saved, asked, changes);
  await recordEdit(tx, {
    actor,
    action: 'product.edited',
    subject: productSubject(saved),
    details: differences(productFacts(stored), productFacts(saved)),
  });
  return saved;
}
