import { and, inArray, isNotNull, isNull, like, sql, type SQL } from 'drizzle-orm';
import type { Estimate } from '#features/cart/contracts.ts';
import type { OrderRow } from '#features/orders/order.ts';
import { customerUrlOf } from '#features/orders/private-link.ts';
import { quoteOf } from '#features/orders/quote.ts';
import { isNotQuote } from '#features/orders/server/order-filters.ts';
import { dayOf } from '#lib/dates.ts';
import { subtotalCents } from '#lib/money.ts';
import { offsetOf, type Page } from '#lib/paging.ts';
import { selectRows } from '#server/database/database.ts';
import { containing, matchesPerson } from '#server/database/patterns.ts';
import { estimates } from '#server/schema/estimates.ts';
import { orders, orderSearchText } from '#server/schema/orders.ts';
import type { Shop } from '#server/shop.ts';
import type { ListedQuote, QuoteKind, QuoteQuery } from '../quote-contracts.ts';

/** `quoteOf`, in SQL. */
function quotesMatching({ kind, search }: QuoteQuery): SQL | undefined {
  const today = dayOf(new Date());
  const isUnanswered = sql`not ${isNotQuote} and ${isNull(orders.quoteDeclinedAt)}`;
  const ofKind: Record<QuoteKind, SQL> = {
    open: sql`${isUnanswered} and ${orders.quoteValidUntil} >= ${today}`,
    expired: sql`${isUnanswered} and ${orders.quoteValidUntil} < ${today}`,
    accepted: isNotQuote,
    declined: isNotNull(orders.quoteDeclinedAt),
    site: sql`false`,
  };
  return and(
    isNotNull(orders.quotedAt),
    kind && ofKind[kind],
    search ? matchesPerson(orderSearchText(orders), search) : undefined,
  );
}

function estimatesMatching({ kind = 'site', search = '' }: QuoteQuery): SQL {
  if (kind !== 'site') return sql`false`;
  return like(estimates.code, containing(search.replace(/^#/, '').toUpperCase()));
}

function listedQuote(siteUrl: string, order: OrderRow): ListedQuote | [] {
  const quote = quoteOf(order);
  if (!quote) return [];
  return {
    id: order.id,
    kind: quote.standing,
    madeAt: quote.quotedAt,
    totalCents: order.totalCents,
    url: customerUrlOf(siteUrl, order),
    customer: { name: order.customerName, phone: order.customerPhone },
    validUntil: quote.validUntil,
  };
}

function listedEstimate(siteUrl: string, row: typeof estimates.$inferSelect): ListedQuote {
  const { lines, freight } = row.content as Estimate;
  return {
    id: row.code,
    kind: 'site',
    madeAt: row.createdAt.toISOString(),
    totalCents: subtotalCents(lines) + freight.cents,
    url: `${siteUrl}/orcamento/${row.code}`,
    customer: null,
    validUntil: null,
  };
}

/** Staff's orçamentos and the storefront's estimates as one list, newest first. */
export async function listQuotes(
  { db, config }: Shop,
  query: QuoteQuery,
): Promise<Page<ListedQuote>> {
  const [isQuote, isEstimate] = [quotesMatching(query), estimatesMatching(query)];
  const page = await selectRows<{ id: string | null; code: string | null }>(
    db,
    sql`select id, null as code, quoted_at as made_at from ${orders} where ${isQuote}
      union all select null, code, created_at from ${estimates} where ${isEstimate}
      order by made_at desc, id, code limit ${query.pageSize} offset ${offsetOf(query)}`,
  );
  const ids = page.flatMap(({ id }) => id ?? []);
  const codes = page.flatMap(({ code }) => code ?? []);
  const [quoted, estimated, quoteCount, estimateCount] = await Promise.all([
    db.select().from(orders).where(inArray(orders.id, ids)),
    db.select().from(estimates).where(inArray(estimates.code, codes)),
    db.$count(orders, isQuote),
    db.$count(estimates, isEstimate),
  ]);
  const items = [
    ...quoted.flatMap((order) => listedQuote(config.siteUrl, order)),
    ...estimated.map((row) => listedEstimate(config.siteUrl, row)),
  ];
  items.sort((first, second) => second.madeAt.localeCompare(first.madeAt));
  return { items, total: quoteCount + estimateCount };
}
