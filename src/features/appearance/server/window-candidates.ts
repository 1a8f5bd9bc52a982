import { sql, type SQL } from 'drizzle-orm';
import { selectRows, type Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import type { Candidate } from '../varied-choice.ts';

const MOST_CANDIDATES = 120;

/** Neither a washer at R$ 0,04 nor a crane: what a passer-by might buy. */
const isWindowPriced = sql`${products.priceCents} between 500 and 100000`;
const canBeBought = sql`(${products.priceCents} is not null and coalesce(${availableStock}
  >= greatest(${products.quantityStep}, ${products.minimumQuantity}), true))`;
/** A name opens with what the thing is. */
const kind = sql`split_part(${products.sortName}, ' ', 1)`;

/** The first product of each group, by `preference`; then the groups, by `order`. */
function firstOfEach(
  db: Database,
  { group, where, preference, order }: Record<'group' | 'where' | 'preference' | 'order', SQL>,
): Promise<Candidate[]> {
  return selectRows<Candidate>(
    db,
    sql`select id, name, "familyId", "categoryName", "imageUrl" from (
      select distinct on (${group}) ${products.id},
        coalesce(${products.displayName}, ${products.name}) as name,
        ${products.familyId} as "familyId", ${categories.name} as "categoryName",
        ${products.imageUrl} as "imageUrl", ${products.timesSold},
        ${canBeBought} and ${isWindowPriced} as is_fit,
        count(*) over (partition by ${group}) as group_size
      from ${products}
        left join ${stockLevels} on ${stockLevels.productId} = ${products.id}
        left join ${categories} on ${categories.id} = ${products.categoryId}
      where ${products.isActive} and ${where}
      order by ${group}, ${preference}, ${products.reference}
    ) as firsts order by ${order}, name limit ${MOST_CANDIDATES}`,
  );
}

export function bestSellers(db: Database): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: sql`coalesce(${products.familyId}::text, ${kind})`,
    where: sql`${products.timesSold} > 0 and ${canBeBought}`,
    preference: sql`${products.timesSold} desc`,
    order: sql`times_sold desc`,
  });
}

/** After what it has sold, the kinds of which a shop has most say what it sells. The shortest name is the plain article. */
export function typicalProducts(db: Database, where: SQL = sql`true`): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: kind,
    where,
    preference: sql`${canBeBought} desc, ${products.timesSold} desc, ${isWindowPriced} desc,
      ${products.imageUrl} is null,
      length(${products.sortName}) < 20, length(${products.sortName})`,
    order: sql`is_fit desc, times_sold desc, "imageUrl" is null, group_size desc`,
  });
}
