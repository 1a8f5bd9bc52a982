/** Pays off each debt in turn, in the order given, until the money runs out. */
export function spreadPayment<Debt extends { owedCents: number }>(
  amountCents: number,
  debts: readonly Debt[],
): (Debt & { paidCents: number })[] {
  let leftCents = amountCents;
  return debts.flatMap((debt) => {
    const paidCents = Math.min(leftCents, debt.owedCents);
    if (paidCents <= 0) return [];
    leftCents -= paidCents;
    return { ...debt, paidCents };
  });
}

/** Begins the key of each ledger entry that one payment on account was spread into. */
export const SPREAD_KEY_PREFIX = 'account:';
