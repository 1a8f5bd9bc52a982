import { createHash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { dayOf } from '#lib/dates.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { categories, families, products } from '#server/schema/catalog.ts';
import {
  tidyGroupChoices,
  tidyGroups,
  tidyMembers,
  tidyReviews,
  tidySpellings,
} from '#server/schema/tidy.ts';
import { factsOf, restsOn, wordingOf } from '../group-facts.ts';
import type { ListedProduct, Proposals, TidyContext } from '../proposals/proposal.ts';
import { proposeTidying } from '../proposals/propose-tidying.ts';

async function readCatalogue(
  db: Database,
): Promise<{ listed: ListedProduct[]; context: TidyContext }> {
  const { id, name, displayName, ncm, unit, brand, categoryId, subcategoryId, familyId } = products;
  const listed = await db
    .select({ id, name, displayName, ncm, unit, brand, categoryId, subcategoryId, familyId })
    .from(products)
    .where(eq(products.isActive, true))
    .orderBy(products.reference);
  const spellings = await db.select().from(tidySpellings).orderBy(tidySpellings.written);
  const context = {
    categories: await db.select().from(categories).orderBy(categories.id),
    families: await db
      .select({ id: families.id, name: families.name })
      .from(families)
      .orderBy(families.id),
    spellings: Object.fromEntries(spellings.map(({ written, readable }) => [written, readable])),
  };
  return { listed, context };
}

/** The owner's choices stay. Hold the catalogue's lock. */
export async function closeReview(tx: Transaction): Promise<void> {
  for (const table of [tidyReviews, tidyGroups, tidyMembers]) await tx.delete(table);
}

async function storeProposals(
  tx: Transaction,
  proposals: Proposals,
  listed: readonly ListedProduct[],
): Promise<void> {
  const groups = [
    ...proposals.names,
    ...proposals.categories,
    ...proposals.brands,
    ...proposals.families,
  ];
  const refusals = await tx
    .select()
    .from(tidyGroupChoices)
    .where(eq(tidyGroupChoices.isTicked, false));
  const refused = new Set(refusals.map(({ key }) => key));
  const byId = new Map(listed.map((product) => [product.id, product]));

  await insertInBulk(
    tx,
    tidyGroups,
    groups.map((group, position) => {
      const { key, kind, isSure } = group;
      return { position, key, kind, isSure, proposal: factsOf(group, refused.has(key)) };
    }),
  );
  const members = groups.flatMap((group, groupPosition) =>
    group.members.flatMap((member) => {
      const product = byId.get(member.productId);
      if (!product) return [];
      const seen = restsOn(group.kind, product);
      return { groupPosition, productId: product.id, wording: wordingOf(member), seen };
    }),
  );
  await insertInBulk(tx, tidyMembers, members);
  await tx.execute(sql`analyze ${tidyGroups}, ${tidyMembers}`);
}

/** Proposes anew only if the catalogue has changed, or the day has: the rules may be newer. */
export async function openReview(tx: Transaction): Promise<{ id: string }> {
  await takeLock(tx, 'catalog');
  const { listed, context } = await readCatalogue(tx);
  const digest = createHash('sha256')
    .update(JSON.stringify([dayOf(new Date()), listed, context]))
    .digest('hex');
  const [current] = await tx.select().from(tidyReviews);
  if (current?.digest === digest) return { id: current.id };

  await closeReview(tx);
  await storeProposals(tx, proposeTidying(listed, context), listed);
  return onlyRow(await tx.insert(tidyReviews).values({ digest }).returning({ id: tidyReviews.id }));
}

/** A group is named by its position, which means nothing in another review. */
export async function requireReview(db: Database, id: string): Promise<void> {
  if ((await db.$count(tidyReviews, eq(tidyReviews.id, id))) === 0)
    throw new ShopError('TIDY_OUTDATED');
}
