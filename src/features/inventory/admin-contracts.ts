import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';

export const ledgerQuerySchema = z.object(pagingFields);

export interface LedgerEntry {
  id: number;
  kind: 'count' | 'reserve' | 'release' | 'dispatch' | 'return';
  onHandChange: number;
  reservedChange: number;
  /** What was on hand after this movement. */
  onHand: number;
  orderId: string | null;
  actor: string | null;
  note: string | null;
  createdAt: string;
}
