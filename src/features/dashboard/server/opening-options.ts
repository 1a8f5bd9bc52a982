import { readDeliveryTerms } from '#features/delivery/server/delivery-terms.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import type { Database } from '#server/database/database.ts';
import { userRoles } from '#server/schema/users.ts';
import type { OpeningOptions } from '../contracts.ts';

export async function readOpeningOptions(db: Database): Promise<OpeningOptions> {
  const [settings, delivery] = await Promise.all([readSettings(db), readDeliveryTerms(db)]);
  return {
    payOnDelivery:
      (delivery.hasDelivery && delivery.zones.some((zone) => zone.payLaterUpToCents !== null)) ||
      (delivery.hasPickup && delivery.pickupPayLaterUpToCents !== null),
    pix: settings.pix_key !== '',
    guests: settings.guest_checkout === 'on',
    staff: (await db.$count(userRoles)) > 1,
  };
}
