import { and, eq, isNull } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { formatKilos } from '#features/delivery/weight.ts';
import { counted } from '#lib/counted.ts';
import { offsetOf, type Page, type Paging } from '#lib/paging.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { proposeWeight, seemsHeavy } from '../propose-weight.ts';
import type { UnweighedProduct, Weighing, WeighingOutcome } from '../weight-contracts.ts';
import { saveProducts } from './save-products.ts';

const { id, reference, name, unit, weightKg, isDemo } = products;

/** Heavy goods on sale that lack a weight, those with a proposal first. */
export async function listUnweighed(db: Database, paging: Paging): Promise<Page<UnweighedProduct>> {
  const rows = await db
    .select({ id, reference, name, unit })
    .from(products)
    .where(and(isNull(weightKg), eq(products.isActive, true)))
    .orderBy(products.sortName, reference);
  const heavy = rows
    .filter(seemsHeavy)
    .map((product) => ({ ...product, proposal: proposeWeight(product) }))
    .toSorted((a, b) => Number(a.proposal === null) - Number(b.proposal === null));
  const start = offsetOf(paging);
  return { items: heavy.slice(start, start + paging.pageSize), total: heavy.length };
}

/** Fills in weights that are still missing. One that somebody else gave meanwhile stays. */
export async function weighProducts(
  tx: Transaction,
  { weights }: Weighing,
  actor: Actor,
): Promise<WeighingOutcome> {
  await takeLock(tx, 'catalog');
  const given = new Map(weights.map((weight) => [weight.id, weight]));
  const stored = await tx
    .select({ id, reference, unit, weightKg, isDemo })
    .from(products)
    .where(isAnyOf(id, [...given.keys()]))
    .orderBy(reference);
  const accepted = stored.flatMap((product) => {
    const weight = given.get(product.id);
    const agrees =
      weight?.unit === product.unit && (product.weightKg ?? weight.weightKg) === weight.weightKg;
    return agrees ? { ...product, kilos: weight.weightKg } : [];
  });

  const missing = accepted.filter((product) => product.weightKg === null);
  for (const [areDemo, group] of Map.groupBy(missing, (product) => product.isDemo)) {
    const changes = group.map((product) => ({
      reference: product.reference,
      weightKg: product.kilos,
    }));
    await saveProducts(tx, changes, { isDemo: areDemo });
  }
  if (missing.length > 0) {
    const after = missing.map((product) => `${product.reference}: ${formatKilos(product.kilos)}`);
    await recordChange(tx, {
      actor,
      action: 'product.edited_in_bulk',
      subject: { name: counted(missing.length, 'produto') },
      details: [{ label: 'Pesos', after: after.join('; ') }],
    });
  }
  return { saved: accepted.length, skipped: given.size - accepted.length };
}
