import { createRecoveryLink, RECOVERY_LINK_MINUTES } from '#features/auth/server/recovery-links.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { readCustomer } from './customer-queries.ts';

/** For the owner to send by hand, when the shop has no e-mail or the customer cannot read theirs. */
export async function issueRecoveryLink(
  shop: Shop,
  id: string,
): Promise<{ url: string; minutes: number }> {
  if ((await readCustomer(shop.db, id)).isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');
  return { url: await createRecoveryLink(shop, id), minutes: RECOVERY_LINK_MINUTES };
}
