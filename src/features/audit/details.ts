import { textOf, type Fact, type Facts } from '#lib/facts.ts';
import { formatMoney } from '#lib/money.ts';

export type { Facts };

/** One line under an entry. With no `after`, it says only that the field changed. Null is blank. */
export interface Detail {
  label: string;
  before?: string | null;
  after?: string | null;
}

const LONGEST_SHOWN = 600;

export function moneyFact(cents: number | null): string | null {
  return cents === null ? null : formatMoney(cents);
}

function isShown(fact: Fact): boolean {
  if (typeof fact === 'string') return fact.length <= LONGEST_SHOWN;
  return fact === null || typeof fact !== 'object';
}

/** For a thing that was created or deleted, or an outcome. Blanks are left out. */
export function listed(facts: Facts): Detail[] {
  return Object.entries(facts)
    .filter(([, fact]) => isShown(fact) && textOf(fact) !== null)
    .map(([label, fact]) => ({ label, after: textOf(fact) }));
}

export function differences(before: Facts, after: Facts): Detail[] {
  return Object.entries(after).flatMap(([label, now]) => {
    const was = before[label] ?? null;
    if (textOf(was) === textOf(now)) return [];
    if (!isShown(was) || !isShown(now)) return { label };
    return { label, before: textOf(was), after: textOf(now) };
  });
}
