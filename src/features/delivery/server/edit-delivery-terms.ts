import { eq } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { deliverySettings, deliveryZones } from '#server/schema/delivery.ts';
import { NO_PICKUP_ADDRESS, type ZoneFields } from '../admin-contracts.ts';
import type { DeliverySettings, DeliveryTerms, Zone } from '../contracts.ts';
import { deliverySettingFacts, zoneFacts } from '../delivery-facts.ts';
import { readDeliveryTerms } from './delivery-terms.ts';

/** Under a lock, so that what an entry gives as "before" is what the change replaced. */
async function changeTerms(
  db: Database,
  change: (tx: Transaction) => Promise<void>,
): Promise<DeliveryTerms> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'settings');
    await change(tx);
    await recordPurge(tx, [tags.delivery]);
    return readDeliveryTerms(tx);
  });
}

export async function addZone(tx: Transaction, zone: ZoneFields, actor: Actor): Promise<Zone> {
  const subject = onlyRow(await tx.insert(deliveryZones).values(zone).returning());
  const details = listed(zoneFacts(zone));
  await recordChange(tx, { actor, action: 'zone.created', subject, details });
  await recordPurge(tx, [tags.delivery]);
  return subject;
}

export function editZone(
  db: Database,
  id: string,
  edit: WholeEdit<ZoneFields>,
  actor: Actor,
): Promise<DeliveryTerms> {
  return changeTerms(db, async (tx) => {
    const [before] = await tx.select().from(deliveryZones).where(eq(deliveryZones.id, id));
    if (!before) throw new ShopError('ZONE_NOT_FOUND');
    const zone = mergeEdit<ZoneFields>(before, edit, zoneFacts);
    await tx.update(deliveryZones).set(zone).where(eq(deliveryZones.id, id));
    await recordEdit(tx, {
      actor,
      action: 'zone.edited',
      subject: { id, name: zone.name },
      details: differences(zoneFacts(before), zoneFacts(zone)),
    });
  });
}

export function removeZone(db: Database, id: string, actor: Actor): Promise<DeliveryTerms> {
  return changeTerms(db, async (tx) => {
    const [subject] = await tx.delete(deliveryZones).where(eq(deliveryZones.id, id)).returning();
    if (!subject) return;
    const details = listed(zoneFacts(subject));
    await recordChange(tx, { actor, action: 'zone.deleted', subject, details });
  });
}

/** Judged after merging: two edits that are each sound may not be so together. */
function refuseUnworkable({ hasDelivery, hasPickup, pickupAddress }: DeliverySettings): void {
  if (!hasDelivery && !hasPickup) {
    const message = 'Deixe ligada a entrega, a retirada ou as duas';
    throw refusalOfFields([{ field: 'hasDelivery', message }]);
  }
  if (hasPickup && !pickupAddress) {
    throw refusalOfFields([{ field: 'pickupAddress', message: NO_PICKUP_ADDRESS }]);
  }
}

export function saveDeliverySettings(
  db: Database,
  edit: WholeEdit<DeliverySettings>,
  actor: Actor,
): Promise<DeliveryTerms> {
  return changeTerms(db, async (tx) => {
    const { zones: _zones, ...before } = await readDeliveryTerms(tx);
    const settings = mergeEdit(before, edit, deliverySettingFacts);
    refuseUnworkable(settings);
    // Every page's banner and description say whether the shop delivers.
    if (settings.hasDelivery !== before.hasDelivery) await recordPurge(tx, [tags.shop]);
    await tx
      .insert(deliverySettings)
      .values(settings)
      .onConflictDoUpdate({ target: deliverySettings.isOnlyRow, set: settings });
    const details = differences(deliverySettingFacts(before), deliverySettingFacts(settings));
    await recordEdit(tx, { actor, action: 'delivery.edited', details });
  });
}
