// What really moved, written down by those who moved it and never read from the shop's sums.

import type { payInSimulator } from '../client.ts';

/** A payment that the provider took. */
interface Charge {
  cents: number;
  notice: Awaited<ReturnType<typeof payInSimulator>>;
  /** It is not what the shop asked for, so a person has to see it. */
  isOdd: boolean;
}

/** Something that the shop agreed to record. */
export type Deed =
  | { kind: 'took' | 'gaveBack' | 'gaveRebate' | 'kept'; cents: number }
  | { kind: 'accepted' | 'returned'; transactionNsu: string };

/** So much of a product that left or came back on its own. */
export interface Part {
  productId: string;
  quantity: number;
  round: number;
}

export interface Sale {
  orderId: string;
  orderNsu: string;
  checkoutUrl: string;
  /** What `checkoutUrl` charges: the total before any edit. */
  linkCents: number;
  totalCents: number;
  /** The highest total that it has had. Left out until it is edited. */
  dearestCents?: number;
  isPickup: boolean;
  /** By product id. */
  quantities: Map<string, number>;
  charges: Charge[];
  /** By the note that went with each, which no other has. A reversal removes its deed. */
  deeds: Map<string, Deed>;
  hadReversal?: boolean;
  /** Staff let it go ahead unpaid. */
  paysLater?: boolean;
  parts: Part[];
  returns: (Part & { isRestocked: boolean })[];
  /** When the last of its goods went out of the door. */
  leftInRound?: number;
}

export interface Shelf {
  id: string;
  priceCents: number | null;
  /** The first count, and whatever later ones found or missed. */
  counted: number;
  /** Left out while the product is untracked. */
  countedInRound?: number;
  lastTriedInRound?: number;
}

export interface Tally {
  sales: Sale[];
  /** Bags run out, cable is measured, and sand starts untracked. */
  shelves: Record<'bags' | 'cable' | 'sand', Shelf>;
}

export function sum(figures: readonly number[]) {
  return figures.reduce((total, figure) => total + figure, 0);
}

export function centsOf(deeds: Iterable<Deed>, ...kinds: Deed['kind'][]) {
  return sum(
    [...deeds].map((deed) => ('cents' in deed && kinds.includes(deed.kind) ? deed.cents : 0)),
  );
}

export function quantityIn(parts: readonly Part[], id: string) {
  return sum(parts.map(({ productId, quantity }) => (productId === id ? quantity : 0)));
}

export function goneOf({ quantities, parts, leftInRound }: Sale, id: string) {
  return leftInRound === undefined ? quantityIn(parts, id) : (quantities.get(id) ?? 0);
}

export function returnedOf({ returns }: Sale, id: string) {
  return quantityIn(returns, id);
}

export function priceOf({ shelves }: Pick<Tally, 'shelves'>, id: string, quantity: number) {
  const shelf = Object.values(shelves).find((each) => each.id === id);
  return Math.round((shelf?.priceCents ?? 0) * quantity);
}

/** The share of each line's rounded total that came back. */
export function returnedCentsOf(tally: Pick<Tally, 'shelves'>, sale: Sale) {
  const shares = [...sale.quantities].map(([id, quantity]) =>
    Math.round((priceOf(tally, id, quantity) * returnedOf(sale, id)) / quantity),
  );
  return sum(shares);
}
