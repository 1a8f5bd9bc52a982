import { manualMethods } from '#features/payments/payment-methods.ts';
import { optionalCents } from '#lib/money.ts';
import type { FailureReason } from '#server/schema/loads.ts';
import type { NewReport } from './contracts.ts';

export type TypedFields = Record<string, string | undefined>;

/** Not `randomUUID`, which a shop tried over plain http does not have. */
export function newReportId(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** What a form says of a stop. It has a field for each method, and a bad amount becomes NaN. */
export function reportFrom(
  stop: { id: string; lastReportId: string | null },
  outcome: NewReport['outcome'],
  fields: TypedFields,
): NewReport {
  const note = fields.note?.trim() || undefined;
  const report = { id: newReportId(), stopId: stop.id, follows: stop.lastReportId, ageSeconds: 0 };
  if (outcome === 'undone') return { ...report, outcome };
  if (outcome === 'failed')
    return { ...report, outcome, note, reason: fields.reason as FailureReason };
  const payments = manualMethods
    .map((method) => ({ method, amountCents: optionalCents(fields[method]) ?? 0 }))
    .filter(({ amountCents }) => amountCents !== 0);
  return { ...report, outcome, note, receivedBy: fields.receivedBy?.trim() ?? '', payments };
}
