import { dueDateFor } from '#features/credit/due-date.ts';
import { addDays, dayOf } from '#lib/dates.ts';
import { people, type Person } from './people.ts';
import { purchasesToDeliver, quotedPurchases, usualPurchases, type Purchase } from './purchases.ts';

const DAYS = 29;
const OPEN_HOURS = ['09:20', '15:40'];
const QUOTE_DAYS = 60;
const MINUTE_MS = 60_000;

/** A purchase, and what became of it. */
export interface Story extends Purchase {
  madeAt: Date;
  /** Of the basket. */
  times: number;
  deliveredAt?: Date;
  dueOn?: string;
  payment?: { at: Date; share: number };
  quoteValidUntil?: string;
}

const momentOf = (day: string, time: string): Date => new Date(`${day}T${time}-03:00`);

export function dueDayOf({ account }: Person, now: Date): number | null {
  return account ? Number(addDays(dayOf(now), -account.dueDaysAgo).slice(8)) : null;
}

function pastSale(purchase: Purchase, madeAt: Date, index: number, now: Date): Story {
  const minutesToLeave = purchase.shippingCents === undefined ? 1 : 120;
  const deliveredAt = new Date(madeAt.getTime() + minutesToLeave * MINUTE_MS);
  const story = { ...purchase, madeAt, deliveredAt, times: index % 4 === 3 ? 2 : 1 };
  const person: Person = people[purchase.by];
  const dueDay = dueDayOf(person, now);
  if (purchase.terms !== 'on_account' || dueDay === null) {
    return {
      ...story,
      payment: { at: purchase.terms === 'prepaid' ? madeAt : deliveredAt, share: 1 },
    };
  }

  const dueOn = dueDateFor(dayOf(madeAt), dueDay);
  // Whoever is late has paid only a part of the month's first purchase.
  const lateShare = index === 0 ? 0.5 : 0;
  const share = person.account?.paysOnTime ? 1 : lateShare;
  const hasPaid = dueOn < dayOf(now) && share > 0;
  return { ...story, dueOn, ...(hasPaid && { payment: { at: momentOf(dueOn, '11:00'), share } }) };
}

/** The month that ends at this moment. The shop is closed on Sundays. */
export function storiesUpTo(now: Date): Story[] {
  const today = dayOf(now);
  const moments = Array.from({ length: DAYS }, (_, index) => addDays(today, index - DAYS))
    .filter((day) => new Date(day).getUTCDay() !== 0)
    .flatMap((day) => OPEN_HOURS.map((time) => momentOf(day, time)));

  const past = moments.flatMap((madeAt, index) => {
    const purchase = usualPurchases[index % usualPurchases.length];
    return purchase ? pastSale(purchase, madeAt, index, now) : [];
  });
  const toDeliver = purchasesToDeliver.map((purchase, index) => {
    const madeAt = new Date(now.getTime() - (index + 1) * MINUTE_MS);
    const isPaid = purchase.terms === 'prepaid';
    return { ...purchase, madeAt, times: 1, ...(isPaid && { payment: { at: madeAt, share: 1 } }) };
  });
  const quotes = quotedPurchases.map((purchase, index) => ({
    ...purchase,
    madeAt: momentOf(addDays(today, -index - 1), '10:10'),
    times: 1,
    quoteValidUntil: addDays(today, QUOTE_DAYS),
  }));
  return [...past, ...toDeliver, ...quotes];
}
