import type { NewImport } from '#features/import/contracts.ts';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import { applyRows } from '#features/import/server/apply-import.ts';
import { createImport } from '#features/import/server/import-record.ts';
import type { ImportPreview } from '#features/import/server/preview-rows.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { doubtsAbout } from '../doubts.ts';
import { rejectedIn } from './earlier-lists.ts';

interface Attempt {
  file: NewImport;
  rows: readonly ProductRow[];
  usualRejectedShare: number;
  actor: Actor;
}

/** Carries the reasons out of the savepoint that it rolls back. */
class Doubtful extends Error {
  readonly reasons: string[];

  constructor(reasons: string[]) {
    super('The list looks wrong.');
    this.reasons = reasons;
  }
}

/**
 * Applies the list, and takes it all back if it turns out to look wrong. Judging what was written,
 * instead of a preview, plans a good list only once. Hold the catalogue's lock.
 */
export async function tryList(
  tx: Transaction,
  { file, rows, usualRejectedShare, actor }: Attempt,
): Promise<{ outcome: ImportPreview } | { reasons: string[] }> {
  try {
    return await tx.transaction(async (trial) => {
      const outcome = await applyRows(trial, await createImport(trial, file, actor), rows, actor);
      if (!outcome.swings) throw new Error('A new outcome has its swings.');
      const findings = {
        ...outcome.swings,
        rejected: rejectedIn({ ...file, outcome }),
        lookAlikes: { count: outcome.lookAlikes?.count ?? 0, outOf: rows.length },
      };
      const reasons = doubtsAbout(findings, usualRejectedShare);
      if (reasons.length > 0) throw new Doubtful(reasons);
      return { outcome };
    });
  } catch (error) {
    if (error instanceof Doubtful) return { reasons: error.reasons };
    throw error;
  }
}
