import { differences, listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import type { Settings } from '#features/settings/definitions.ts';
import { settingsAfter } from '#features/settings/server/edit-settings.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { settingFacts } from '#features/settings/setting-facts.ts';
import type { Edit } from '#lib/edits.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { tierProblems } from '../margin-edit.ts';
import { marginTiersFrom, type MarginTiers } from '../margin-tiers.ts';
import { recalculatePrices } from './recalculate-prices.ts';

export async function tiersAfter(db: Database, edit: Edit<Settings>): Promise<MarginTiers> {
  const tiers = marginTiersFrom(await settingsAfter(db, edit));
  const problems = tierProblems(tiers);
  if (problems.length > 0) throw refusalOfFields(problems);
  return tiers;
}

/**
 * One transaction, so that the margins and the prices they give are never out of step. Returns how
 * many prices moved.
 */
export function editMargins(db: Database, edit: Edit<Settings>, actor: Actor): Promise<number> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const before = await readSettings(tx);
    const tiers = await tiersAfter(tx, edit);
    await saveSettings(tx, edit.changes);
    const moved = await recalculatePrices(tx, tiers);

    const changes = differences(settingFacts(before), settingFacts({ ...before, ...edit.changes }));
    if (changes.length > 0 || moved > 0) {
      const details = [...changes, ...listed({ 'Preços recalculados': moved })];
      await recordChange(tx, { actor, action: 'margins.edited', details });
    }
    return moved;
  });
}
