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

/** All that decides what a sale costs. */
export interface Bargain {
  /** By product id. */
  quantities: Map<string, number>;
  /** Unit prices other than the list's, by product id. */
  agreedPrices?: Map<string, number>;
  discountBasisPoints?: number;
}

export interface Sale extends Bargain {
  orderId: string;
  orderNsu: string;
  checkoutUrl: string;
  /** What `checkoutUrl` charges: the total before any edit. */
  linkCents: number;
  totalCents: number;
  /** The highest total that it has had. Left out until it is edited. */
  dearestCents?: number;
  isPickup: boolean;
  charges: Charge[];
  /** By the note that went with each, which no other has. A reversal removes its deed. */
  deeds: Map<string, Deed>;
  hadReversal?: boolean;
  /** Staff let it go ahead unpaid. */
  paysLater?: boolean;
  parts: Part[];
  returns: (Part & { isRestocked: boolean })[];
  /** What left on the truck and was brought back. Its leaving is among the parts. */
  broughtBack?: Part[];
  /** The load that it is in, until that is closed, and the note of the money taken at its stop. */
  load?: { id: string; note?: string };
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

export function goneInPartsOf({ parts, broughtBack = [] }: Sale, id: string) {
  return quantityIn(parts, id) - quantityIn(broughtBack, id);
}

export function goneOf(sale: Sale, id: string) {
  return sale.leftInRound === undefined ? goneInPartsOf(sale, id) : (sale.quantities.get(id) ?? 0);
}

export function returnedOf({ returns }: Sale, id: string) {
  return quantityIn(returns, id);
}

/** The cable's quantity price. */
export const ROLL = { fromQuantity: 40, unitPriceCents: 199 };

type Shelves = Pick<Tally, 'shelves'>;

/** What each line costs after its share of the discount, by product id. */
function paidByLine({ shelves }: Shelves, bargain: Bargain) {
  const { quantities, agreedPrices, discountBasisPoints = 0 } = bargain;
  const lines = [...quantities].map(([id, quantity]) => {
    const listed = Object.values(shelves).find((shelf) => shelf.id === id)?.priceCents ?? 0;
    return { id, cents: Math.round((agreedPrices?.get(id) ?? listed) * quantity) };
  });
  const goods = sum(lines.map(({ cents }) => cents));
  const discount = Math.round((goods * discountBasisPoints) / 10_000);

  const wholeShare = (cents: number) => Math.floor((discount * cents) / goods);
  const remainder = (cents: number) => (discount * cents) % goods;
  const roundedUp = lines
    .toSorted((first, second) => remainder(second.cents) - remainder(first.cents))
    .slice(0, discount - sum(lines.map(({ cents }) => wholeShare(cents))));
  return lines.map((line) => ({
    id: line.id,
    cents: line.cents - wholeShare(line.cents) - (roundedUp.includes(line) ? 1 : 0),
  }));
}

export function totalOf(tally: Shelves, bargain: Bargain) {
  return sum(paidByLine(tally, bargain).map(({ cents }) => cents));
}

/** The share of what was paid for each line that came back. */
export function returnedCentsOf(tally: Shelves, sale: Sale) {
  const shares = paidByLine(tally, sale).map(({ id, cents }) =>
    Math.round((cents * returnedOf(sale, id)) / (sale.quantities.get(id) ?? 1)),
  );
  return sum(shares);
}
