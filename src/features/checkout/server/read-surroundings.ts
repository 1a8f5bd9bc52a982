import { sql } from 'drizzle-orm';
import { localityIfKnown } from '#features/delivery/server/read-options.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import type { Surroundings } from '#features/orders/server/place-order.ts';
import { accountFor } from '#features/payments/server/account.ts';
import { settingsOf, storedSettings } from '#features/settings/server/read-settings.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { onlyRow } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { deliveryZones } from '#server/schema/delivery.ts';
import type { Shop } from '#server/shop.ts';

const readShop = builtOnce((db) =>
  db
    .select({
      stored: storedSettings,
      hasZones: sql<boolean>`exists (select from ${deliveryZones})`,
    })
    .from(sql`(select) as shop`),
);

/** What an order needs to know before its transaction, in which no other service may be asked. */
export async function readSurroundings(
  shop: Shop,
  { terms = 'prepaid', address }: OrderRequest,
): Promise<Surroundings> {
  const { stored, hasZones } = onlyRow(await readShop(shop.db).execute());
  const settings = settingsOf(stored);
  // With payment off, refuse before an order that nobody could pay holds any stock.
  if (terms === 'prepaid' && !accountFor(shop.config.payment, settings.infinitepay_handle)) {
    throw new ShopError('PAYMENT_OFF');
  }
  const locality = hasZones && address ? await localityIfKnown(shop, address.zipCode) : null;
  return { settings, locality };
}
