import { recordChange } from '#features/audit/server/record.ts';
import { createRecoveryLink, RECOVERY_LINK_MINUTES } from '#features/auth/server/recovery-links.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { readCustomer } from './customer-queries.ts';

/** For the owner to send by hand, when the shop has no e-mail or the customer cannot read theirs. */
export async function issueRecoveryLink(
  { db, config }: Shop,
  id: string,
  actorId: string,
): Promise<{ url: string; minutes: number }> {
  if ((await readCustomer(db, id)).isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');
  return db.transaction(async (tx) => {
    const url = await createRecoveryLink({ db: tx, config }, id);
    await recordChange(tx, { actorId, action: 'access.recovery_link_issued', subject: { id } });
    return { url, minutes: RECOVERY_LINK_MINUTES };
  });
}
