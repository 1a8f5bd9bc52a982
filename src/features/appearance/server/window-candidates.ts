import { sql, type SQL } from 'drizzle-orm';
import { selectRows, type Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, ownStock } from '#server/schema/inventory.ts';
import type { Candidate } from '../varied-choice.ts';

const MOST_CANDIDATES = 120;

/** Neither a washer at R$ 0,04 nor a crane: what a passer-by might buy. */
const isWindowPriced = sql`${products.priceCents} between 500 and 100000`;
const canBeBought = sql`(${products.priceCents} is not null and coalesce(${availableStock}
  >= greatest(${products.quantityStep}, ${products.minimumQuantity}), true))`;
/** A name opens with what the thing is. */
const kind = sql`split_part(${products.sortName}, ' ', 1)`;

interface Choice {
  where: SQL;
  group: SQL;
  preference: SQL;
  /** Which of the products so chosen stay. */
  keeps?: SQL;
  order: SQL;
}

/**
 * Of each group, the first product by `preference` that can be bought, or else the very first; then
 * the groups, by `order`. Stock is looked up down each group's line only until one is found.
 */
function firstOfEach(
  db: Database,
  { group, where, preference, keeps = sql`true`, order }: Choice,
): Promise<Candidate[]> {
  const firstForSale = sql`(
    select line.id from unnest(groups.ids) with ordinality as line(id, place)
    where (select ${canBeBought} from ${products} left join ${ownStock} on true
      where ${products.id} = line.id)
    order by line.place limit 1)`;
  return selectRows<Candidate>(
    db,
    sql`with groups as (
      select array_agg(${products.id} order by ${preference}, ${products.reference}) as ids
      from ${products} where ${products.isActive} and ${where} group by ${group}
    ), firsts as materialized (
      select coalesce(${firstForSale}, ids[1]) as id, cardinality(ids) as group_size from groups
    )
    select ${products.id}, coalesce(${products.displayName}, ${products.name}) as name,
      ${products.familyId} as "familyId", ${categories.name} as "categoryName",
      ${products.imageUrl} as "imageUrl"
    from firsts
      cross join lateral (select * from ${products} where id = firsts.id limit 1) as ${products}
      left join ${ownStock} on true
      left join ${categories} on ${categories.id} = ${products.categoryId}
    where ${keeps} order by ${order}, name limit ${MOST_CANDIDATES}`,
  );
}

export function bestSellers(db: Database): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: sql`coalesce(${products.familyId}::text, ${kind})`,
    where: sql`${products.timesSold} > 0`,
    keeps: canBeBought,
    preference: sql`${products.timesSold} desc`,
    order: sql`${products.timesSold} desc`,
  });
}

/** After what it has sold, the kinds of which a shop has most say what it sells. The shortest name is the plain article. */
export function typicalProducts(db: Database, where: SQL = sql`true`): Promise<Candidate[]> {
  return firstOfEach(db, {
    group: kind,
    where,
    preference: sql`${products.timesSold} desc, ${isWindowPriced} desc,
      ${products.imageUrl} is null,
      octet_length(${products.sortName}) < 20, octet_length(${products.sortName})`,
    order: sql`(${canBeBought} and ${isWindowPriced}) desc, ${products.timesSold} desc,
      ${products.imageUrl} is null, group_size desc`,
  });
}
