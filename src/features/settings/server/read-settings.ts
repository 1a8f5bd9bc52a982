import { sql, type SQL } from 'drizzle-orm';
import { builtOnce } from '#server/database/built-once.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { siteSettings } from '#server/schema/settings.ts';
import {
  isPublicSetting,
  settingDefinitions,
  settingKeys,
  type PublicSettings,
  type Settings,
} from '../definitions.ts';

type Stored = Partial<Record<string, string>>;

/** One value, for a query that reads more. */
export const storedSettings: SQL<Stored> = sql`(
  select coalesce(json_object_agg(${siteSettings.settingKey}, ${siteSettings.settingValue}), '{}')
  from ${siteSettings})`;

const publicKeys = settingKeys.filter(isPublicSetting);

/** A setting that was never saved has its initial value. */
function valuesOf<Key extends keyof Settings>(
  keys: readonly Key[],
  stored: Stored,
): Pick<Settings, Key> {
  const entries = keys.map((key) => [key, stored[key] ?? settingDefinitions[key].initial]);
  return Object.fromEntries(entries) as Pick<Settings, Key>;
}

export function publicSettingsOf(stored: Stored): PublicSettings {
  return valuesOf(publicKeys, stored);
}

const readStored = builtOnce((db) =>
  db.select({ stored: storedSettings }).from(sql`(select) as shop`),
);

export async function readSettings(db: Database): Promise<Settings> {
  return valuesOf(settingKeys, onlyRow(await readStored(db).execute()).stored);
}

export async function readPublicSettings(db: Database): Promise<PublicSettings> {
  return publicSettingsOf(onlyRow(await readStored(db).execute()).stored);
}

export async function allowsGuests(db: Database): Promise<boolean> {
  return (await readSettings(db)).guest_checkout === 'on';
}

export function settingsOf(stored: Stored): Settings {
  return valuesOf(settingKeys, stored);
}
