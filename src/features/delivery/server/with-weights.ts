import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';

/**
 * An order's lines, ready for `weightOf`. They weigh what the catalogue says today, so that a
 * corrected weight reaches the truck. A line sold in another unit has no weight.
 */
export async function withWeights<Line extends { productId: string | null; unit: string }>(
  db: Database,
  lines: readonly Line[],
): Promise<(Line & { weightKg: number | null })[]> {
  const ids = lines.flatMap(({ productId }) => productId ?? []);
  const rows = await db
    .select({ id: products.id, unit: products.unit, weightKg: products.weightKg })
    .from(products)
    .where(isAnyOf(products.id, ids));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return lines.map((line) => {
    const product = byId.get(line.productId ?? '');
    return { ...line, weightKg: product?.unit === line.unit ? product.weightKg : null };
  });
}
