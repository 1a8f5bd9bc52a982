import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A folder that is slow to fill, and that every worker of this run may read. It is filled aside and
 * then moved into place, so that of two workers who ask together neither sees half of it.
 */
export async function folderMadeOnce(name: string, fill: (folder: string) => Promise<unknown>) {
  const { TEST_RUN_FOLDER } = process.env;
  if (!TEST_RUN_FOLDER) throw new Error('Only a test runner has a folder for its run.');
  const folder = join(TEST_RUN_FOLDER, name);
  if (existsSync(folder)) return folder;

  const draft = mkdtempSync(`${folder}-draft-`);
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
