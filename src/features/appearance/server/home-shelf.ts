import { sql, type SQL } from 'drizzle-orm';
import type { Card } from '#features/catalog/families/family-card.ts';
import { listCards } from '#features/catalog/server/list-cards.ts';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import { variedChoice, type Candidate } from '../varied-choice.ts';

export interface HomeShelf {
  kind: 'featured' | 'bestSellers' | 'varied';
  items: Card[];
}

const SHELF_SIZE = 8;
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

function bestSellers(db: Database): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: sql`coalesce(${products.familyId}::text, ${kind})`,
    where: sql`${products.timesSold} > 0 and ${canBeBought}`,
    preference: sql`${products.timesSold} desc`,
    order: sql`times_sold desc`,
  });
}

/** The kinds of which the shop has most say what it sells. The shortest name is the plain article. */
function typicalProducts(db: Database): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: kind,
    where: sql`true`,
    preference: sql`${canBeBought} desc, ${isWindowPriced} desc, ${products.imageUrl} is null,
      length(${products.sortName}) < 20, length(${products.sortName})`,
    order: sql`is_fit desc, "imageUrl" is null, group_size desc`,
  });
}

async function shelfOf(db: Database, chosen: readonly Candidate[]): Promise<Card[]> {
  const ids = chosen.map(({ id }) => id);
  const found = await findProducts(db, ids);
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** What the owner featured; else the best sellers, once they fill the shelf; else a varied choice. */
export async function loadHomeShelf(db: Database): Promise<HomeShelf> {
  const featured = await listCards(db, { onlyFeatured: true }, { page: 1, pageSize: SHELF_SIZE });
  if (featured.length > 0) return { kind: 'featured', items: featured };

  const sold = (await bestSellers(db)).slice(0, SHELF_SIZE);
  if (sold.length === SHELF_SIZE) return { kind: 'bestSellers', items: await shelfOf(db, sold) };

  const varied = variedChoice([...sold, ...(await typicalProducts(db))], SHELF_SIZE);
  return { kind: 'varied', items: await shelfOf(db, varied) };
}
