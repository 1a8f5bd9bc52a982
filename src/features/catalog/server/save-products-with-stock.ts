import {
  lockStock,
  moveStock,
  readStock,
  type StockLevels,
  type StockMove,
} from '#features/inventory/server/stock-levels.ts';
import { UNTRACKED } from '#features/inventory/stock-level.ts';
import { THE_SHOP, type Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import type { ProductChanges } from '../product-changes.ts';
import { planProducts, type PlannedProduct } from './plan-products.ts';
import { saveProducts } from './save-products.ts';

/** A product whose stock alone changes counts as updated. */
export interface StockedProduct extends PlannedProduct {
  /** Null when stock stays as it is. */
  stockMove: StockMove | null;
}

interface Authorship {
  /** Left out when the shop fills itself, as with the demo catalogue. */
  actor?: Actor;
  /** Shown in the stock ledger. */
  note?: string;
  isDemo?: boolean;
  keepsDemo?: boolean;
}

function idsToCount(planned: PlannedProduct[], changes: readonly ProductChanges[]): string[] {
  return planned.flatMap(({ before }, index) =>
    before && changes[index]?.stockOnHand !== undefined ? [before.id] : [],
  );
}

/** A count sets what is on hand and leaves reservations alone: it never undoes an online sale. */
function withCounts(
  planned: PlannedProduct[],
  changes: readonly ProductChanges[],
  levels: StockLevels,
): StockedProduct[] {
  return planned.map((product, index) => {
    const onHand = changes[index]?.stockOnHand;
    const before = levels.get(product.after.id) ?? UNTRACKED;
    const isUnchanged = onHand === undefined || onHand === before.onHand;
    // A new product gets its level even when it is untracked.
    if (isUnchanged && product.before) return { ...product, stockMove: null };

    const after = { onHand: onHand ?? null, reserved: before.reserved };
    return {
      ...product,
      outcome: product.before ? 'updated' : 'created',
      stockMove: { productId: product.after.id, before, after },
    };
  });
}

/** What `saveProductsWithStock` would do, one entry for each of the changes. Writes nothing. */
export async function planProductsWithStock(
  db: Database,
  changes: readonly ProductChanges[],
): Promise<StockedProduct[]> {
  const { products } = await planProducts(db, changes);
  return withCounts(products, changes, await readStock(db, idsToCount(products, changes)));
}

export async function saveProductsWithStock(
  tx: Transaction,
  changes: readonly ProductChanges[],
  { actor = THE_SHOP, note, ...demo }: Authorship = {},
): Promise<StockedProduct[]> {
  const { products } = await saveProducts(tx, changes, demo);
  const locked = await lockStock(tx, idsToCount(products, changes));
  const stocked = withCounts(products, changes, locked);
  const moves = stocked.flatMap(({ stockMove }) => stockMove ?? []);
  await moveStock(tx, moves, { kind: 'count', actor, note });
  return stocked;
}
