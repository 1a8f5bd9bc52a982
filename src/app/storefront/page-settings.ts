import type { PublicSettings } from '#features/settings/definitions.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';

const byRequest = new WeakMap<App.Locals, Promise<PublicSettings>>();

/** Read once for a request, however many parts of the page ask. */
export function pageSettings(locals: App.Locals): Promise<PublicSettings> {
  const settings = byRequest.get(locals) ?? readPublicSettings(locals.shop.db);
  byRequest.set(locals, settings);
  return settings;
}
