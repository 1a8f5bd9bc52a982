import { inFileOrder } from './reading/file-order.ts';
import type { PriceList, ProductRow, RejectedRow } from './reading/price-list.ts';

/** A row that reads well, and that the catalogue cannot take. */
export interface RefusedRow extends RejectedRow {
  reference: string;
}

export function refusalOf({ line, sheet, changes }: ProductRow, reason: string): RefusedRow {
  return { line, sheet, reference: changes.reference, reason };
}

/** What the reader rejected and what the catalogue did, as one list in the order of the file. */
export function allRejected(
  { rejected, layouts }: Pick<PriceList, 'rejected' | 'layouts'>,
  outcome: { rejected: readonly RefusedRow[] },
): RejectedRow[] {
  return inFileOrder([...rejected, ...outcome.rejected], layouts);
}
