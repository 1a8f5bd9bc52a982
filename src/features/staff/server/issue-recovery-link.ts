import { recordChange } from '#features/audit/server/record.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import { createRecoveryLink, RECOVERY_LINK_MINUTES } from '#features/auth/server/recovery-links.ts';
import { lockLogin } from '#features/customers/server/lock-customer.ts';
import { can } from '#lib/permissions.ts';
import { person } from '#server/actor.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { roleOf } from './roles.ts';

/** For staff to send by hand, when the shop has no e-mail or the customer cannot read theirs. */
export async function issueRecoveryLink(
  { db, config }: Shop,
  id: string,
  issuer: Viewer,
): Promise<{ url: string; minutes: number }> {
  return db.transaction(async (tx) => {
    const userId = await lockLogin(tx, id);
    if ((await roleOf(tx, userId)) && !can(issuer, 'staff.manage'))
      throw new ShopError('LINK_NEEDS_OWNER');

    const url = await createRecoveryLink({ db: tx, config }, { userId, issuerId: issuer.id });
    await recordChange(tx, {
      actor: person(issuer.id),
      action: 'access.recovery_link_issued',
      subject: { id },
    });
    return { url, minutes: RECOVERY_LINK_MINUTES };
  });
}
