import type { Edit } from '#lib/edits.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refuseConflicts } from '#server/refuse-conflicts.ts';
import { settingDefinitions, type Settings } from '../definitions.ts';
import { readSettings } from './read-settings.ts';
import { saveSettings } from './save-settings.ts';

/** The settings as an edit would leave them. Refuses one that would undo someone else's. */
export async function settingsAfter(db: Database, edit: Edit<Settings>): Promise<Settings> {
  const stored = await readSettings(db);
  refuseConflicts(stored, edit, (key) => settingDefinitions[key].label);
  return { ...stored, ...edit.changes };
}

export async function editSettings(db: Database, edit: Edit<Settings>): Promise<Settings> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'settings');
    const settings = await settingsAfter(tx, edit);
    await saveSettings(tx, edit.changes);
    return settings;
  });
}
