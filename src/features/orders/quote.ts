import { dayOf } from '#lib/dates.ts';
import type { OrderRow } from './order.ts';

export const quoteStandings = ['open', 'accepted', 'expired', 'declined'] as const;
export type QuoteStanding = (typeof quoteStandings)[number];

/** The orçamento that an order is, or began as. */
export interface Quote {
  standing: QuoteStanding;
  quotedAt: string;
  /** `2026-12-31`: the last day on which its prices hold. */
  validUntil: string;
}

type QuoteFacts = Pick<OrderRow, 'state' | 'quotedAt' | 'quoteValidUntil' | 'quoteDeclinedAt'>;

function standingOf(order: QuoteFacts, validUntil: string): QuoteStanding {
  if (order.state !== 'quote') return 'accepted';
  if (order.quoteDeclinedAt) return 'declined';
  return dayOf(new Date()) > validUntil ? 'expired' : 'open';
}

export function quoteOf(order: QuoteFacts): Quote | null {
  const { quotedAt, quoteValidUntil: validUntil } = order;
  if (!quotedAt || !validUntil) return null;
  return { standing: standingOf(order, validUntil), quotedAt: quotedAt.toISOString(), validUntil };
}

/** Not an order yet, and perhaps never: it has neither money nor goods. */
export function isUnacceptedQuote<Of extends { quote: Quote | null }>(
  order: Of,
): order is Of & { quote: Quote } {
  return order.quote !== null && order.quote.standing !== 'accepted';
}
