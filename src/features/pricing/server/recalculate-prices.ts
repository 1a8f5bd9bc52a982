import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { onlyRow, selectRows, type Database, type Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { OfferMoves, PricingPreview } from '../admin-contracts.ts';
import type { MarginTiers } from '../margin-tiers.ts';
import { currentPrice, isOnOfferAgainst } from './current-price.ts';

const LARGEST_MOVES_SHOWN = 8;

/** `salePriceFor`, in SQL. Whole numbers throughout, so the two agree to the centavo. */
function salePrice({ capped, topMarginBasisPoints }: MarginTiers): SQL<number> {
  const cost = products.costCents;
  const cases = capped.map(
    (tier) => sql`when ${cost} <= ${tier.maxCostCents} then ${tier.marginBasisPoints}::bigint`,
  );
  const margin = sql`case ${sql.join(cases, sql` `)} else ${topMarginBasisPoints}::bigint end`;
  const price = sql`(${cost} * (10000 + ${margin}) + 5000) / 10000`;
  return sql`least(${price}, ${MAX_PRICE_CENTS}::bigint)`.mapWith(Number);
}

function isMovedTo(price: SQL): SQL | undefined {
  return and(eq(products.pricing, 'margin'), sql`${products.priceCents} <> ${price}`);
}

async function offersWhere(db: Database, condition: SQL): Promise<OfferMoves> {
  const rows = await db
    .select({ name: products.name, count: sql`count(*) over ()`.mapWith(Number) })
    .from(products)
    .where(and(eq(products.pricing, 'margin'), eq(products.isActive, true), condition))
    .orderBy(products.name)
    .limit(LARGEST_MOVES_SHOWN);
  return { count: rows[0]?.count ?? 0, names: rows.map(({ name }) => name) };
}

export async function previewPrices(db: Database, tiers: MarginTiers): Promise<PricingPreview> {
  const price = salePrice(tiers);
  const { id, name, costCents, priceCents, pricing } = products;
  const howMany = (condition: SQL): SQL<number> => count(sql`case when ${condition} then 1 end`);
  const { isOnOffer } = currentPrice;
  const willBeOnOffer = isOnOfferAgainst(price);
  const [counts, largest, suspendedOffers, resumedOffers] = await Promise.all([
    db
      .select({
        raised: howMany(sql`${pricing} = 'margin' and ${price} > ${priceCents}`),
        lowered: howMany(sql`${pricing} = 'margin' and ${price} < ${priceCents}`),
        fixed: howMany(eq(pricing, 'fixed')),
      })
      .from(products),
    db
      .select({
        id,
        name,
        costCents: sql`${costCents}`.mapWith(Number),
        fromCents: sql`${priceCents}`.mapWith(Number),
        toCents: price,
      })
      .from(products)
      .where(isMovedTo(price))
      .orderBy(desc(sql`abs(${price} - ${priceCents})`), id)
      .limit(LARGEST_MOVES_SHOWN),
    offersWhere(db, sql`${isOnOffer} and not ${willBeOnOffer}`),
    offersWhere(db, sql`not ${isOnOffer} and ${willBeOnOffer}`),
  ]);
  return { ...onlyRow(counts), largest, suspendedOffers, resumedOffers };
}

/**
 * Reprices everything that is priced by margin, and says how many prices moved. The one write that
 * does not go through `saveProducts`, as nothing is derived from a price. Hold the catalogue's lock.
 */
export async function recalculatePrices(tx: Transaction, tiers: MarginTiers): Promise<number> {
  const price = salePrice(tiers);
  const { moved } = onlyRow(
    await selectRows<{ moved: number }>(
      tx,
      sql`with repriced as (
        update ${products} set price_cents = ${price}, updated_at = now()
        where ${isMovedTo(price)} returning 1
      ) select count(*)::int as moved from repriced`,
    ),
  );
  if (moved > 0) await recordPurge(tx, [tags.catalog]);
  return moved;
}
