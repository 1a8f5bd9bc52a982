import type { EntryKind, PaymentFlag } from '#server/schema/ledger.ts';
import type { Resolution } from './admin-contracts.ts';
import { amountAbout, decisionOn, isReversible, type LedgerEntry } from './ledger.ts';

/** A transaction that the provider confirmed, whether or not it counts. */
export interface ProviderPayment {
  id: string;
  transactionNsu: string;
  amountCents: number;
  installments: number;
  captureMethod: string;
  flag: PaymentFlag | null;
  /** Null while a flagged payment waits for the owner. */
  resolution: Resolution['resolution'] | null;
  createdAt: string;
}

/** An entry as the order's screen lists it. */
export interface LedgerLine {
  id: string;
  kind: EntryKind;
  /** Negative in a reversal. */
  amountCents: number;
  /** Always above zero: for the acceptance of money already counted, that money. */
  aboutCents: number;
  method: string | null;
  transactionNsu: string | null;
  installments: number | null;
  flag: PaymentFlag | null;
  reversesId: string | null;
  isReversed: boolean;
  isReversible: boolean;
  /** Null: the shop itself, on the provider's word. */
  actor: string | null;
  note: string | null;
  createdAt: string;
}

function resolutionOf(decision: LedgerEntry | undefined): ProviderPayment['resolution'] {
  if (!decision) return null;
  return decision.kind === 'accepted' || decision.kind === 'kept' ? 'accepted' : 'refunded';
}

export function providerPaymentsIn(ledger: readonly LedgerEntry[]): ProviderPayment[] {
  return ledger.flatMap((entry) => {
    const { id, transactionNsu, amountCents, installments, method, flag } = entry;
    if (transactionNsu === null) return [];
    return {
      id,
      transactionNsu,
      amountCents,
      installments: installments ?? 1,
      captureMethod: method ?? 'infinitepay',
      flag,
      resolution: resolutionOf(decisionOn(entry, ledger)),
      createdAt: entry.createdAt.toISOString(),
    };
  });
}

/** Who made an entry and why is told by the order's history. */
export function ledgerLinesOf(
  ledger: readonly LedgerEntry[],
  history: readonly { entryId: string | null; actor: string | null; note: string | null }[],
): LedgerLine[] {
  return ledger.map((entry) => {
    const { id, kind, amountCents, method, transactionNsu, installments, flag, reversesId } = entry;
    const event = history.find(({ entryId }) => entryId === (entry.followsId ?? id));
    return {
      id,
      kind,
      amountCents,
      aboutCents: amountAbout(entry, ledger),
      method,
      transactionNsu,
      installments,
      flag,
      reversesId,
      isReversed: ledger.some((other) => other.reversesId === id),
      isReversible: isReversible(entry, ledger),
      actor: event?.actor ?? null,
      note: entry.followsId ? null : (event?.note ?? null),
      createdAt: entry.createdAt.toISOString(),
    };
  });
}
