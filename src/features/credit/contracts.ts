import type { PixCharge } from '#features/payments/contracts.ts';

/** Where a customer stands with the shop's fiado. */
export interface Credit {
  /** Null, as are `dueDay` and `nextDueOn`, for one who may not buy on account. They may still owe. */
  limitCents: number | null;
  dueDay: number | null;
  owedCents: number;
  overdueCents: number;
  availableCents: number;
  /** When a purchase made today would fall due. */
  nextDueOn: string | null;
}

export interface StatementLine {
  id: string;
  at: string;
  description: string;
  /** Null for a payment that was spread over several. */
  orderId: string | null;
  /** Of a purchase that is not paid off: what is left of it, and when that is due. */
  open: { cents: number; dueOn: string | null } | null;
  /** A purchase or a refund is above zero, and a payment below. */
  amountCents: number;
  /** After this line. */
  balanceCents: number;
}

/** Everything in it may be shown to the customer. */
export interface Statement {
  customer: { id: string; name: string; phone: string | null };
  credit: Credit;
  /** The first day that it lists. What came before is in `openingCents`. */
  from: string;
  /** The day on which it was drawn up. */
  to: string;
  openingCents: number;
  /** Oldest first. */
  lines: StatementLine[];
  /** What is owed, less what the shop has to give back on other orders. */
  closingCents: number;
  pix: PixCharge | null;
}
