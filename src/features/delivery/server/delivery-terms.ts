import { sql, type SQL } from 'drizzle-orm';
import { builtOnce } from '#server/database/built-once.ts';
import { childRows } from '#server/database/child-rows.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { deliverySettings, deliveryZones } from '#server/schema/delivery.ts';
import type { DeliveryModes, DeliverySettings, DeliveryTerms, Zone } from '../contracts.ts';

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

/** For a query that reads more. `deliveryTermsOf` takes what it gives. */
export const storedDeliveryTerms = {
  saved: childRows(deliverySettings, sql`true`, deliverySettings.isOnlyRow),
  zones: childRows(deliveryZones, sql`true`, deliveryZones.createdAt),
};

export function deliveryTermsOf(stored: {
  saved: DeliverySettings[];
  zones: Zone[];
}): DeliveryTerms {
  return { ...(stored.saved[0] ?? initialSettings), zones: stored.zones };
}

const readStored = builtOnce((db) => db.select(storedDeliveryTerms).from(sql`(select) as shop`));

export async function readDeliveryTerms(db: Database): Promise<DeliveryTerms> {
  return deliveryTermsOf(onlyRow(await readStored(db).execute()));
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
