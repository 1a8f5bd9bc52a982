import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { siteSettings } from '#server/schema/settings.ts';
import {
  isPublicSetting,
  settingDefinitions,
  settingKeys,
  type PublicSettings,
  type Settings,
} from '../definitions.ts';

const storedSettings = builtOnce((db) =>
  db.select({ key: siteSettings.settingKey, value: siteSettings.settingValue }).from(siteSettings),
);

/** A setting that was never saved has its initial value. */
export async function readSettings(db: Database): Promise<Settings> {
  const rows = await storedSettings(db).execute();
  const stored = new Map(rows.map(({ key, value }) => [key, value]));
  const entries = settingKeys.map((key) => [
    key,
    stored.get(key) ?? settingDefinitions[key].initial,
  ]);
  return Object.fromEntries(entries) as Settings;
}

export async function readPublicSettings(db: Database): Promise<PublicSettings> {
  const settings = await readSettings(db);
  const entries = settingKeys.filter(isPublicSetting).map((key) => [key, settings[key]]);
  return Object.fromEntries(entries) as PublicSettings;
}

export async function allowsGuests(db: Database): Promise<boolean> {
  return (await readSettings(db)).guest_checkout === 'on';
}
