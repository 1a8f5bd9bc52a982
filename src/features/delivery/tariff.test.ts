import { expect, test } from 'vitest';
import { chargeFor } from './tariff.ts';
import { weightOf } from './weight.ts';

const tariff = { feeCents: 3000, minimumCents: 0, freeFromCents: 100_000, kilosPerTrip: 5000 };

test.each([
  [{ kilos: 0 }, { cents: 3000 }],
  [{ kilos: 5000 }, { cents: 3000 }],
  [{ kilos: 5000.001 }, { cents: 6000, trips: 2 }],
  [{ kilos: 5000, goodsCents: 100_000 }, { cents: 0 }],
  [
    { kilos: 12_000, goodsCents: 100_000 },
    { cents: 6000, trips: 3 },
  ],
  [
    { kilos: 12_000, hasFreeFreight: true },
    { cents: 6000, trips: 3 },
  ],
  [
    { kilos: 12_000, goodsCents: 100_000, hasFreeFreight: true },
    { cents: 6000, trips: 3 },
  ],
])('%j is charged %j', (cargo, charge) => {
  expect(chargeFor(tariff, { goodsCents: 100, ...cargo })).toEqual(charge);
});

test('a zone with no kilos per trip charges once', () => {
  const flat = { ...tariff, kilosPerTrip: null };
  expect(chargeFor(flat, { goodsCents: 100, kilos: 90_000 })).toEqual({ cents: 3000 });
});

test('weights add up to the gram, and lines with none are counted', () => {
  const lines = [
    { quantity: 3, weightKg: 0.1 },
    { quantity: 2.5, weightKg: 1500 },
    { quantity: 7, weightKg: null },
    { quantity: 0, weightKg: null },
  ];
  expect(weightOf(lines)).toEqual({ kilos: 3750.3, unweighedLines: 1 });
});
