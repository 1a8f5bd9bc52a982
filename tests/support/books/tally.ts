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

export interface Sale {
  orderId: string;
  orderNsu: string;
  checkoutUrl: string;
  totalCents: number;
  isPickup: boolean;
  /** By product id. */
  quantities: Map<string, number>;
  charges: Charge[];
  /** By the note that went with each, which no other has. A reversal removes its deed. */
  deeds: Map<string, Deed>;
  hadReversal?: boolean;
  /** Staff let it go ahead unpaid. */
  paysLater?: boolean;
  /** When its goods went out of the door. */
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
