import { sql, type SQL } from 'drizzle-orm';
import { products } from '#server/schema/catalog.ts';
import type { RunningOffer } from '../offer.ts';

interface PriceTerms {
  isOnOffer: SQL;
  cents: SQL<number | null>;
  offer: SQL<RunningOffer | null>;
}

const isoOf = (moment: string | Date): string => new Date(moment).toISOString();

/** An offer holds until it ends, and only while it is below the regular price. */
export function isOnOfferAgainst(regularCents: SQL, moment = sql`statement_timestamp()`): SQL {
  return sql`(${products.offerEndsAt} > ${moment} and ${products.offerPriceCents} < ${regularCents})`;
}

export function priceAt(moment: SQL): PriceTerms {
  const { priceCents, offerPriceCents, offerEndsAt } = products;
  const isOnOffer = isOnOfferAgainst(sql`${priceCents}`, moment);
  const offer = sql`json_build_object('regularPriceCents', ${priceCents}, 'endsAt', ${offerEndsAt})`;
  return {
    isOnOffer,
    cents: sql`case when ${isOnOffer} then ${offerPriceCents} else ${priceCents} end`.mapWith(
      Number,
    ),
    offer: sql`case when ${isOnOffer} then ${offer} end`.mapWith((running: RunningOffer) => ({
      ...running,
      endsAt: isoOf(running.endsAt),
    })),
  };
}

/**
 * What a shopper is shown and charged, everywhere. Not `now()`, which stands still while an order's
 * transaction waits for its locks.
 */
export const currentPrice = priceAt(sql`statement_timestamp()`);
