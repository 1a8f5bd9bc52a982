import { eq } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { deliverySettings, deliveryZones } from '#server/schema/delivery.ts';
import type { ZoneFields } from '../admin-contracts.ts';
import type { DeliveryModes, DeliverySettings, DeliveryTerms } from '../contracts.ts';

const initialSettings: DeliverySettings = {
  worksSaturdays: false,
  hasPickup: false,
  pickupAddress: '',
  pickupInstructions: '',
  pickupLeadDays: 1,
};

export async function readDeliveryTerms(db: Database): Promise<DeliveryTerms> {
  const [settings = initialSettings] = await db.select().from(deliverySettings);
  const zones = await db.select().from(deliveryZones).orderBy(deliveryZones.createdAt);
  return { ...settings, zones };
}

/** A cached page that asks must carry `tags.delivery`. */
export async function readDeliveryModes(db: Database): Promise<DeliveryModes> {
  const { zones, hasPickup } = await readDeliveryTerms(db);
  return { hasZones: zones.length > 0, hasPickup };
}

async function changeTerms(
  db: Database,
  change: (tx: Transaction) => Promise<unknown>,
): Promise<DeliveryTerms> {
  return db.transaction(async (tx) => {
    await change(tx);
    await recordPurge(tx, [tags.delivery]);
    return readDeliveryTerms(tx);
  });
}

export function addZone(db: Database, zone: ZoneFields): Promise<DeliveryTerms> {
  return changeTerms(db, (tx) => tx.insert(deliveryZones).values(zone));
}

export function editZone(db: Database, id: string, zone: ZoneFields): Promise<DeliveryTerms> {
  return changeTerms(db, async (tx) => {
    const edited = await tx
      .update(deliveryZones)
      .set(zone)
      .where(eq(deliveryZones.id, id))
      .returning();
    if (edited.length === 0) throw new ShopError('ZONE_NOT_FOUND');
  });
}

export function removeZone(db: Database, id: string): Promise<DeliveryTerms> {
  return changeTerms(db, (tx) => tx.delete(deliveryZones).where(eq(deliveryZones.id, id)));
}

export function saveDeliverySettings(
  db: Database,
  settings: DeliverySettings,
): Promise<DeliveryTerms> {
  return changeTerms(db, (tx) =>
    tx
      .insert(deliverySettings)
      .values(settings)
      .onConflictDoUpdate({ target: deliverySettings.isOnlyRow, set: settings }),
  );
}
