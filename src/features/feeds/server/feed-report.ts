import { and, count, eq, isNotNull, sql } from 'drizzle-orm';
import { offsetOf, type Paging } from '#lib/paging.ts';
import { products } from '#server/schema/catalog.ts';
import type { Shop } from '#server/shop.ts';
import type { FeedReport, Omission } from '../contracts.ts';
import { omission } from './omission.ts';

export async function readFeedReport(
  { db, config }: Shop,
  { omission: asked, ...paging }: Paging & { omission?: Omission | undefined },
): Promise<FeedReport> {
  const { id, reference, name } = products;
  const isActive = eq(products.isActive, true);
  const isAsked = and(isActive, asked ? eq(omission, asked) : isNotNull(omission));
  const [counts, items, total] = await Promise.all([
    db
      .select({ omission, count: count() })
      .from(products)
      .where(isActive)
      .groupBy(sql`1`),
    db
      .select({ id, reference, name, omission: sql<Omission>`${omission}` })
      .from(products)
      .where(isAsked)
      .orderBy(products.sortName, id)
      .limit(paging.pageSize)
      .offset(offsetOf(paging)),
    db.$count(products, isAsked),
  ]);
  return {
    googleUrl: `${config.siteUrl}/feeds/google.xml`,
    metaUrl: `${config.siteUrl}/feeds/meta.csv`,
    listedCount: counts.find((row) => row.omission === null)?.count ?? 0,
    omittedCounts: Object.fromEntries(
      counts.flatMap((row) => (row.omission ? [[row.omission, row.count]] : [])),
    ),
    omitted: { items, total },
  };
}
