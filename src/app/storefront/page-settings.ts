import { sql } from 'drizzle-orm';
import { withTrueDelivery } from '#features/appearance/claims.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { deliveryModes } from '#features/delivery/server/delivery-terms.ts';
import type { PublicSettings } from '#features/settings/definitions.ts';
import { publicSettingsOf, storedSettings } from '#features/settings/server/read-settings.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { onlyRow, type Database } from '#server/database/database.ts';

export type PageSettings = PublicSettings & { hasDelivery: boolean };

interface Read {
  settings: PageSettings;
  modes: DeliveryModes;
}

const settingsAndModes = builtOnce((db) =>
  db.select({ stored: storedSettings, modes: deliveryModes }).from(sql`(select) as shop`),
);

async function read(db: Database): Promise<Read> {
  const { stored, modes } = onlyRow(await settingsAndModes(db).execute());
  const { hasDelivery } = modes;
  const settings = withTrueDelivery(publicSettingsOf(stored), hasDelivery);
  return { settings: { ...settings, hasDelivery }, modes };
}

const byRequest = new WeakMap<App.Locals, Promise<Read>>();

/** Once for a request, however many parts of the page ask. */
function readOnce(locals: App.Locals): Promise<Read> {
  const reading = byRequest.get(locals) ?? read(locals.shop.db);
  byRequest.set(locals, reading);
  return reading;
}

/** The settings as shoppers read them. */
export async function pageSettings(locals: App.Locals): Promise<PageSettings> {
  return (await readOnce(locals)).settings;
}

/** A cached page that asks must carry `tags.delivery`. */
export async function pageDeliveryModes(locals: App.Locals): Promise<DeliveryModes> {
  return (await readOnce(locals)).modes;
}
