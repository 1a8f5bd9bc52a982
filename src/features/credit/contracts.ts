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
