import { sql } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Transaction } from '#server/database/database.ts';
import { siteSettings } from '#server/schema/settings.ts';
import {
  isPublicSetting,
  settingDefinitions,
  settingKeys,
  type SettingKey,
  type Settings,
} from '../definitions.ts';
import { readSettings } from './read-settings.ts';

/** Not public, and yet the cached checkout page depends on them. */
const checkoutKeys: readonly SettingKey[] = ['guest_checkout', 'infinitepay_handle'];

export async function saveSettings(
  tx: Transaction,
  values: Partial<Settings>,
  { isDemo = false } = {},
): Promise<void> {
  const current = await readSettings(tx);
  const changed = settingKeys.flatMap((key) => {
    const value = values[key];
    if (value === undefined || value === current[key]) return [];
    const { group, label } = settingDefinitions[key];
    return [{ settingKey: key, settingValue: value, settingGroup: group, label, isDemo }];
  });
  if (changed.length === 0) return;

  await tx
    .insert(siteSettings)
    .values(changed)
    .onConflictDoUpdate({
      target: siteSettings.settingKey,
      set: { settingValue: sql`excluded.setting_value`, isDemo },
    });
  if (
    changed.some(
      ({ settingKey }) => isPublicSetting(settingKey) || checkoutKeys.includes(settingKey),
    )
  ) {
    await recordPurge(tx, [tags.shop]);
  }
}
