import type { customers } from '#server/schema/customers.ts';

type CustomerRow = typeof customers.$inferSelect;

/** What the kept record says wins, and the duplicate fills its blanks. A block or a note is never lost. */
export function mergedRecord(
  kept: CustomerRow,
  duplicate: CustomerRow,
): Omit<CustomerRow, 'id' | 'anonymisedAt' | 'updatedAt'> {
  const either = <Field extends keyof CustomerRow>(field: Field): CustomerRow[Field] =>
    kept[field] || duplicate[field];
  const userId = either('userId');
  return {
    userId,
    fullName: either('fullName'),
    phone: either('phone'),
    email: userId ? null : either('email'),
    documentNumber: either('documentNumber'),
    birthDate: either('birthDate'),
    avatarUrl: either('avatarUrl'),
    discountBasisPoints: either('discountBasisPoints'),
    creditLimitCents: either('creditLimitCents'),
    dueDay: either('dueDay'),
    blockedAt: either('blockedAt'),
    note: [kept.note, duplicate.note].filter(Boolean).join('\n\n') || null,
    isDemo: kept.isDemo && duplicate.isDemo,
    createdAt: kept.createdAt < duplicate.createdAt ? kept.createdAt : duplicate.createdAt,
  };
}
