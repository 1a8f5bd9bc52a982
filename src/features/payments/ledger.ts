import { returnedCentsOf, type PaidLine } from '#features/orders/returns.ts';
import type { EntryKind, ledgerEntries } from '#server/schema/ledger.ts';
import type { OrderState } from '#server/schema/orders.ts';

export type LedgerEntry = typeof ledgerEntries.$inferSelect;

/** What the money rules need to know of an order. */
export interface Account {
  state: OrderState;
  totalCents: number;
  lines: readonly PaidLine[];
  /** Oldest first. */
  ledger: readonly LedgerEntry[];
}

type Sum = 'received' | 'refunded' | 'kept' | 'waived';

/** The sum that each kind of entry adds to. */
const entryEffects: Record<EntryKind, Sum | null> = {
  payment: 'received',
  // Money that arrived and counts for nothing until the owner accepts it or returns it.
  held: null,
  accepted: 'received',
  returned: null,
  refund: 'refunded',
  // What the shop keeps of a cancelled order, and what it lets go of a live one.
  kept: 'kept',
  waived: 'waived',
};

export interface Money {
  /** What the customer has to pay in all. */
  dueCents: number;
  receivedCents: number;
  refundedCents: number;
  /** Received less refunded: what the shop has of the customer's. */
  netCents: number;
  /** Above zero the customer owes; below zero the shop does. */
  balanceCents: number;
}

export function moneyOf({ state, totalCents, lines, ledger }: Account): Money {
  const sumOf = (sum: Sum): number =>
    ledger
      .filter(({ kind }) => entryEffects[kind] === sum)
      .reduce((cents, { amountCents }) => cents + amountCents, 0);

  // A rebate and a return together never give back more than the order cost.
  const priceCents = Math.max(0, totalCents - returnedCentsOf(lines) - sumOf('waived'));
  const due = { quote: 0, placed: priceCents, cancelled: sumOf('kept') };
  const [receivedCents, refundedCents] = [sumOf('received'), sumOf('refunded')];
  const netCents = receivedCents - refundedCents;
  return {
    dueCents: due[state],
    receivedCents,
    refundedCents,
    netCents,
    balanceCents: due[state] - netCents,
  };
}

/** The ledger without its mistakes: no reversal, and nothing that was reversed. */
export function standingEntries(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  const reversed = new Set(ledger.map(({ reversesId }) => reversesId));
  return ledger.filter(({ id, reversesId }) => reversesId === null && !reversed.has(id));
}

export function decisionOn(
  payment: LedgerEntry,
  ledger: readonly LedgerEntry[],
): LedgerEntry | undefined {
  return standingEntries(ledger).find(({ decidesId }) => decidesId === payment.id);
}

/** The flagged payments that still wait for the owner. */
export function underReview(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  return ledger.filter((entry) => entry.flag !== null && !decisionOn(entry, ledger));
}

/** It is an order, and its customer has nothing left to pay. */
export function isCovered(account: Account): boolean {
  return account.state === 'placed' && moneyOf(account).balanceCents <= 0;
}

/** Nobody owes anything, and nothing waits for a decision. */
export function isSettled(account: Account): boolean {
  return moneyOf(account).balanceCents === 0 && underReview(account.ledger).length === 0;
}

/** The payment that an order is known by: its first, or the first after everything went back. */
export function leadingPayment(ledger: readonly LedgerEntry[]): LedgerEntry | undefined {
  let leading: LedgerEntry | undefined;
  let netCents = 0;
  for (const entry of standingEntries(ledger)) {
    if (entryEffects[entry.kind] === 'refunded') netCents -= entry.amountCents;
    if (entryEffects[entry.kind] !== 'received' || entry.amountCents === 0) continue;
    if (netCents <= 0) leading = entry;
    netCents += entry.amountCents;
  }
  return leading;
}

/** What the provider confirmed did happen, so only a person's entry can be a mistake. */
export function isReversible(entry: LedgerEntry, ledger: readonly LedgerEntry[]): boolean {
  const isStanding = standingEntries(ledger).some(({ id }) => id === entry.id);
  return isStanding && entry.transactionNsu === null && entry.amountCents > 0;
}

/** The money that an entry is about. Accepting a late payment adds nothing, but is about all of it. */
export function amountAbout(entry: LedgerEntry, ledger: readonly LedgerEntry[]): number {
  const decided = ledger.find(({ id }) => id === entry.decidesId);
  return Math.abs(entry.amountCents) || (decided?.amountCents ?? 0);
}

/** What is missing for the order to be delivered. A cancelled one would start again from its total. */
export function shortfallOf(account: Account): number {
  const { netCents, balanceCents } = moneyOf(account);
  return Math.max(0, account.state === 'placed' ? balanceCents : account.totalCents - netCents);
}

/** The most that can go back: all that the shop has, less what it kept of a cancelled order. */
export function refundableOf(account: Account): number {
  const { netCents, balanceCents } = moneyOf(account);
  return account.state === 'cancelled' ? -balanceCents : netCents;
}

/** The late payment of which nothing is left to decide once this much goes back or is kept. */
export function lateClearedBy(account: Account, amountCents: number): LedgerEntry | undefined {
  if (amountCents < refundableOf(account)) return undefined;
  return underReview(account.ledger).find(({ flag }) => flag === 'late');
}
