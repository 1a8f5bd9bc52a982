import { shareOf } from '#features/pricing/basis-points.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { formatMoney } from '#lib/money.ts';
import { can, type RoleHolder } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';

interface Bargain {
  /** What the goods cost before the seller touched anything. */
  listCents: number;
  /** What they cost after lowered prices and the order's discount. */
  chargedCents: number;
}

/** Rounds as a discount does, so that one of exactly the ceiling always passes. */
export async function refuseOverCeiling(
  db: Database,
  seller: RoleHolder,
  { listCents, chargedCents }: Bargain,
  cause?: string,
): Promise<void> {
  if (can(seller, 'discounts.unlimited') || chargedCents >= listCents) return;

  const { counter_discount_percent: percent } = await readSettings(db);
  const ceilingCents = shareOf(listCents, Math.round(Number(percent) * 100));
  if (listCents - chargedCents <= ceilingCents) return;

  const limit = `O balcão pode dar até ${percent.replace('.', ',')}% de desconto, que aqui são ${formatMoney(ceilingCents)}. Para dar mais, chame o dono.`;
  throw new ShopError('DISCOUNT_OVER_CEILING', {
    message: cause ? `${cause} ${limit}` : limit,
    details: { ceilingCents },
  });
}
