import { expect, test } from 'vitest';
import { addDays, dayOf } from '#lib/dates.ts';
import { storiesUpTo } from './calendar.ts';

test('on any day of the year the demo has a late debt, and nothing happens in the future', () => {
  for (let count = 0; count < 366; count++) {
    const now = new Date(`${addDays('2028-01-01', count)}T00:10-03:00`);
    const today = dayOf(now);
    const stories = storiesUpTo(now);
    const moments = stories.flatMap(({ madeAt, deliveredAt, payment }) => [
      madeAt,
      deliveredAt ?? madeAt,
      payment?.at ?? madeAt,
    ]);
    const late = stories.filter(
      ({ dueOn, payment }) => dueOn && dueOn < today && payment?.share !== 1,
    );

    expect([today, late.length > 0, moments.every((moment) => moment <= now)]).toEqual([
      today,
      true,
      true,
    ]);
  }
});
