import type { NewEntry } from '#features/orders/server/change-order.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import { standingEntries, type Account, type LedgerEntry } from './ledger.ts';
import { reversalOf } from './reversal.ts';

function adjustmentsOf({ state, ledger }: Account): LedgerEntry[] {
  const kind = state === 'cancelled' ? 'kept' : 'waived';
  return standingEntries(ledger).filter((entry) => entry.kind === kind);
}

/** What the shop waived of a live order, or kept of a cancelled one. */
export function adjustmentCentsOf(account: Account): number {
  return sumCents(adjustmentsOf(account).map(({ amountCents }) => amountCents));
}

/**
 * For when goods worth this much leave the bill, and the adjustment was made for those same goods:
 * a rebate would count twice, and money kept would pay for what came back. An entry is only ever
 * reversed whole, so what remains of it is written again.
 */
export function takeBackAdjustment(
  account: Account,
  worthCents: number,
): { entries: NewEntry[]; remarks: string[] } {
  const takenCents = Math.min(worthCents, adjustmentCentsOf(account));
  if (takenCents <= 0) return { entries: [], remarks: [] };

  const id = crypto.randomUUID();
  const entries: NewEntry[] = [];
  let leftCents = takenCents;
  for (const entry of adjustmentsOf(account).toReversed()) {
    if (leftCents <= 0) break;
    entries.push({ ...reversalOf(entry), ...(entries.length === 0 ? { id } : { followsId: id }) });
    leftCents -= entry.amountCents;
    if (leftCents >= 0) continue;
    const { kind, decidesId, followsId } = entry;
    entries.push({ kind, amountCents: -leftCents, decidesId, followsId: followsId ?? entry.id });
  }
  const outcome = account.state === 'cancelled' ? 'deixam de ser retidos' : 'já estavam abatidos';
  return { entries, remarks: [`${formatMoney(takenCents)} ${outcome}`] };
}
