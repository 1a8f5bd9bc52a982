import { withTrueDelivery } from '#features/appearance/claims.ts';
import { readDeliveryModes } from '#features/delivery/server/delivery-terms.ts';
import type { PublicSettings } from '#features/settings/definitions.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import type { Database } from '#server/database/database.ts';

export type PageSettings = PublicSettings & { hasDelivery: boolean };

const byRequest = new WeakMap<App.Locals, Promise<PageSettings>>();

async function readPageSettings(db: Database): Promise<PageSettings> {
  const [settings, { hasDelivery }] = await Promise.all([
    readPublicSettings(db),
    readDeliveryModes(db),
  ]);
  return { ...withTrueDelivery(settings, hasDelivery), hasDelivery };
}

/** The settings as shoppers read them. Read once for a request, however many parts of the page ask. */
export function pageSettings(locals: App.Locals): Promise<PageSettings> {
  const settings = byRequest.get(locals) ?? readPageSettings(locals.shop.db);
  byRequest.set(locals, settings);
  return settings;
}
