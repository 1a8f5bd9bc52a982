import type { AuditAction } from '#features/audit/actions.ts';
import { listed, type Detail } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import type { ImportOutcome } from '../import-outcome.ts';
import type { ImportRecord } from './import-record.ts';

export async function auditImport(
  tx: Transaction,
  { id, fileName }: ImportRecord,
  entry: { actor: Actor; action: AuditAction; details: Detail[] },
): Promise<void> {
  await recordChange(tx, { ...entry, subject: { id, name: fileName ?? 'fotos' } });
}

/** A list may move 50,000 prices, so its entry keeps the counts and the largest moves. */
export function outcomeDetails({ created, updated, largestPriceMoves }: ImportOutcome): Detail[] {
  return [
    ...listed({ 'Produtos novos': created, 'Produtos alterados': updated }),
    ...largestPriceMoves.map(({ reference, name, fromCents, toCents }) => ({
      label: `Preço de ${name} (${reference})`,
      before: formatMoney(fromCents),
      after: formatMoney(toCents),
    })),
  ];
}
