import { sql, type SQL } from 'drizzle-orm';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { deliverySettings, deliveryZones } from '#server/schema/delivery.ts';
import type { DeliveryModes, DeliverySettings, DeliveryTerms } from '../contracts.ts';

const initialSettings: DeliverySettings = {
  worksSaturdays: false,
  closedDates: [],
  deliveriesPerDay: null,
  kilosPerDay: null,
  deliveriesPerPeriod: null,
  kilosPerPeriod: null,
  hasDelivery: true,
  hasPickup: false,
  pickupAddress: '',
  pickupInstructions: '',
  pickupLeadDays: 1,
  pickupPayLaterUpToCents: null,
};

export async function readDeliveryTerms(db: Database): Promise<DeliveryTerms> {
  // Either table may be empty, and one trip reads both.
  const rows = await db
    .select({ settings: deliverySettings, zone: deliveryZones })
    .from(deliverySettings)
    .fullJoin(deliveryZones, sql`true`)
    .orderBy(deliveryZones.createdAt);
  const zones = rows.flatMap(({ zone }) => zone ?? []);
  return { ...(rows[0]?.settings ?? initialSettings), zones };
}

const hasDelivery = sql`not exists (select from ${deliverySettings} where not has_delivery)`;

/** One value, for a query that reads more. A cached page that asks must carry `tags.delivery`. */
export const deliveryModes: SQL<DeliveryModes> = sql`json_build_object(
  'hasDelivery', ${hasDelivery},
  'hasZones', ${hasDelivery} and exists (select from ${deliveryZones}),
  'hasPickup', exists (select from ${deliverySettings} where has_pickup))`;

export async function readDeliveryModes(db: Database): Promise<DeliveryModes> {
  const query = sql`select ${deliveryModes} as modes`;
  return onlyRow(await selectRows<{ modes: DeliveryModes }>(db, query)).modes;
}
