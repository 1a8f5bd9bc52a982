import { openPriceList } from '#features/import/reading/read-price-list.ts';
import { isSameHeader } from '#features/import/server/choice-memory.ts';
import { dropHeldList, readHeldFiles } from '#features/import/server/held-list.ts';
import type { Transaction } from '#server/database/database.ts';

/**
 * A newer edition of a list replaces the one that waits. Another list does not: an ERP may send its
 * prices in one file and its stock in another, and their headers tell them apart.
 */
export async function dropOlderEditions(
  tx: Transaction,
  header: readonly string[],
  keptDigest?: string,
): Promise<void> {
  for (const { digest, bytes } of await readHeldFiles(tx)) {
    if (digest === keptDigest) continue;
    const held = openPriceList(bytes);
    if (held.status === 'unreadable' || isSameHeader(held.header, header))
      await dropHeldList(tx, digest);
  }
}
