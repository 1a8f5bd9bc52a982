import type { AuditAction } from '#features/audit/actions.ts';
import { listed, type Facts } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { formatDay } from '#lib/dates.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import type { LoadRow } from '../load.ts';

/** A load goes by its day: its name is free text, and often a person's. */
export function recordLoadChange(
  tx: Transaction,
  { id, day }: LoadRow,
  { actor, action, facts = {} }: { actor: Actor; action: AuditAction; facts?: Facts },
): Promise<void> {
  const subject = { id, name: formatDay(day) };
  return recordChange(tx, { actor, action, subject, details: listed(facts) });
}
