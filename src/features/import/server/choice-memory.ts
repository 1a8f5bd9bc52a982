import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { fold } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { importChoices } from '#server/schema/imports.ts';
import type { Lesson } from '../contracts.ts';
import { describeChoices, type RememberedChoices } from '../remembered-choices.ts';

/** Saving a file again may change its encoding or add empty columns, and it is the same header. */
function digestOf(header: readonly string[]): string {
  return createHash('sha256').update(header.map(fold).join('\n').trimEnd()).digest('hex');
}

export function isSameHeader(first: readonly string[], second: readonly string[]): boolean {
  return digestOf(first) === digestOf(second);
}

export async function recallChoices(
  db: Database,
  header: readonly string[],
): Promise<RememberedChoices> {
  const [found] = await db
    .select()
    .from(importChoices)
    .where(eq(importChoices.headerDigest, digestOf(header)));
  return found?.choices ?? {};
}

/** Nothing tells one file with no header from another, so nothing is remembered about those. */
export async function rememberChoices(db: Database, { header, choices }: Lesson): Promise<void> {
  const headerDigest = digestOf(header);
  await db.delete(importChoices).where(eq(importChoices.headerDigest, headerDigest));
  if (header.length > 0 && describeChoices(choices).length > 0) {
    await db.insert(importChoices).values({ headerDigest, choices });
  }
}
