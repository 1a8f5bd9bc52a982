import { differences } from '#features/audit/details.ts';
import { recordEdit } from '#features/audit/server/record.ts';
import type { Edit } from '#lib/edits.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refuseConflicts } from '#server/refuse-conflicts.ts';
import { settingDefinitions, type Settings } from '../definitions.ts';
import { settingFacts } from '../setting-facts.ts';
import { readSettings } from './read-settings.ts';
import { saveSettings } from './save-settings.ts';

/** The settings as an edit would leave them. Refuses one that would undo someone else's. */
export async function settingsAfter(db: Database, edit: Edit<Settings>): Promise<Settings> {
  const stored = await readSettings(db);
  refuseConflicts(stored, edit, (key) => settingDefinitions[key].label);
  return { ...stored, ...edit.changes };
}

export async function editSettings(
  db: Database,
  edit: Edit<Settings>,
  actor: Actor,
): Promise<Settings> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'settings');
    const before = await readSettings(tx);
    const settings = await settingsAfter(tx, edit);
    await saveSettings(tx, edit.changes);
    const details = differences(settingFacts(before), settingFacts({ ...before, ...edit.changes }));
    await recordEdit(tx, { actor, action: 'settings.edited', details });
    return settings;
  });
}
