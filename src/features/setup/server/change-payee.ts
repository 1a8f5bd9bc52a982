import { eq } from 'drizzle-orm';
import { differences } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { provePassword } from '#features/auth/server/change-password.ts';
import { holdPassword } from '#features/auth/server/sessions.ts';
import { realAccount } from '#features/payments/server/account.ts';
import { retireOutdatedLinks } from '#features/payments/server/retire-links.ts';
import type { Settings } from '#features/settings/definitions.ts';
import { settingsAfter } from '#features/settings/server/edit-settings.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { settingFacts } from '#features/settings/setting-facts.ts';
import type { Edit } from '#lib/edits.ts';
import { person } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { userRoles } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { proveHandle } from './payment-setup.ts';

/** A message each, so that an owner who is removed a moment later is still told. */
async function tellOwners(tx: Transaction, changeId: string): Promise<void> {
  const owners = await tx.select().from(userRoles).where(eq(userRoles.role, 'owner'));
  for (const { userId } of owners) await queueMail(tx, userId, ['payee_changed'], changeId);
}

/** Changes the InfiniteTag or the Pix key. A handle that the provider does not accept replaces none. */
export async function changePayee(
  shop: Shop,
  ownerId: string,
  { currentPassword, ...edit }: Edit<Settings> & { currentPassword: string },
): Promise<Settings> {
  const { db, config } = shop;
  const owner = await provePassword(db, ownerId, currentPassword);
  const account = realAccount(config.payment, edit.changes.infinitepay_handle ?? '');
  if (account) await proveHandle(shop, account);

  return db.transaction(async (tx) => {
    await takeLock(tx, 'settings');
    if (!(await holdPassword(tx, owner))) throw new ShopError('WRONG_PASSWORD');
    const before = await readSettings(tx);
    const after = await settingsAfter(tx, edit);
    const details = differences(settingFacts(before), settingFacts(after));
    if (details.length === 0) return after;

    await saveSettings(tx, edit.changes);
    if (after.infinitepay_handle !== before.infinitepay_handle)
      await retireOutdatedLinks({ db: tx, config });
    const subject = { id: crypto.randomUUID() };
    await recordChange(tx, { actor: person(ownerId), action: 'payee.changed', subject, details });
    await tellOwners(tx, subject.id);
    return after;
  });
}
