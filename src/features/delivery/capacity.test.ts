import { expect, test } from 'vitest';
import { hasRoom, type Booking } from './capacity.ts';
import type { Capacity } from './contracts.ts';

const none = {
  deliveriesPerDay: null,
  kilosPerDay: null,
  deliveriesPerPeriod: null,
  kilosPerPeriod: null,
};
const morning = (kilos = 0): Booking => ({ day: '2027-01-04', period: 'morning', kilos });
const afternoon = (kilos = 0): Booking => ({ ...morning(kilos), period: 'afternoon' });
const anyTime = (kilos = 0): Booking => ({ ...morning(kilos), period: null });

test.each<[string, Partial<Capacity>, Booking[], Booking, boolean]>([
  ['a full morning', { deliveriesPerPeriod: 1 }, [morning()], morning(), false],
  ['its afternoon', { deliveriesPerPeriod: 1 }, [morning()], afternoon(), true],
  [
    'an afternoon kept for an order with no period',
    { deliveriesPerPeriod: 1 },
    [morning(), anyTime()],
    afternoon(),
    false,
  ],
  ['another day', { deliveriesPerDay: 1 }, [morning()], { day: '2027-01-05', kilos: 0 }, true],
  ['the last kilo', { kilosPerDay: 100 }, [morning(99)], anyTime(1), true],
  ['one gram more', { kilosPerDay: 100 }, [morning(99)], anyTime(1.001), false],
  ['no known weight on a full day', { kilosPerDay: 100 }, [morning(100)], anyTime(), false],
  ['more than the limit on an empty day', { kilosPerDay: 100 }, [], anyTime(250), true],
  ['more than the limit on a day in use', { kilosPerDay: 100 }, [morning(1)], anyTime(250), false],
  ['what an outsize morning leaves', { kilosPerPeriod: 100 }, [morning(150)], afternoon(60), false],
])('%s', (_case, limits, bookings, wanted, expected) => {
  expect(hasRoom({ capacity: { ...none, ...limits }, bookings }, wanted)).toBe(expected);
});
