import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumCents } from '#lib/money.ts';
import type { OrderDiscount } from './order-discount.ts';
import { priceSale, type PricingTerms } from './price-sale.ts';

const sacks = { quantity: 10, listPriceCents: 3690 };
const cable = { quantity: 12.5, listPriceCents: 247 };
const bargain: PricingTerms = {
  discount: { kind: 'percent', basisPoints: 500 },
  shippingFor: () => 2500,
};

test('10 sacks and 12,5 m, less 5% and with freight, are 404,89', () => {
  expect(priceSale([sacks, cable], bargain)).toMatchObject({
    lines: [
      { subtotalCents: 36_900, discountCents: 1845 },
      { subtotalCents: 3088, discountCents: 154 },
    ],
    subtotalCents: 39_988,
    discountCents: 1999,
    shippingCents: 2500,
    totalCents: 40_489,
  });
});

test('changed to 8 sacks they are 334,78, though the list has risen since', () => {
  const [soldSacks, soldCable] = priceSale([sacks, cable], bargain).lines;
  const edited = [
    { quantity: 8, listPriceCents: 3990, keptPrice: soldSacks },
    { quantity: 12.5, listPriceCents: 299, keptPrice: soldCable },
  ];
  expect(priceSale(edited, bargain)).toMatchObject({
    lines: [{ listPriceCents: 3690, priceReason: 'list', subtotalCents: 29_520 }, cable],
    subtotalCents: 32_608,
    discountCents: 1630,
    totalCents: 33_478,
  });
});

const quantityPrices = [
  { fromQuantity: 50, unitPriceCents: 3300 },
  { fromQuantity: 10, unitPriceCents: 3500 },
];

test.each([
  [{}, 0, 3690, 'list'],
  [{ offerPriceCents: 3600 }, 0, 3600, 'offer'],
  [{ offerPriceCents: 3690 }, 0, 3690, 'list'],
  [{ quantityPrices, quantity: 9.999 }, 0, 3690, 'list'],
  [{ quantityPrices, offerPriceCents: 3600 }, 500, 3500, 'quantity'],
  [{ quantityPrices, quantity: 50 }, 0, 3300, 'quantity'],
  [{ offerPriceCents: 3600 }, 500, 3506, 'customer'],
  [{ offerPriceCents: 3506 }, 500, 3506, 'offer'],
  [{ offerPriceCents: 3600, staffPriceCents: 4000 }, 500, 4000, 'staff'],
  [{ staffPriceCents: 0 }, 0, 0, 'staff'],
])(
  'a sack with %j, for a customer with %i basis points, costs %i: %s',
  (prices, customerDiscountBasisPoints, unitPriceCents, priceReason) => {
    const { lines } = priceSale([{ ...sacks, ...prices }], { customerDiscountBasisPoints });
    expect(lines).toMatchObject([{ listPriceCents: 3690, unitPriceCents, priceReason }]);
  },
);

test('a free-text line takes the order’s discount, and not the customer’s', () => {
  const cutting = { productName: 'Corte de ferro', quantity: 4, staffPriceCents: 250 };
  expect(priceSale([cutting], { ...bargain, customerDiscountBasisPoints: 1000 }).lines).toEqual([
    {
      ...cutting,
      listPriceCents: 250,
      unitPriceCents: 250,
      priceReason: 'staff',
      subtotalCents: 1000,
      discountCents: 50,
    },
  ]);
});

test('a percentage is rounded once, and its odd centavos go to the largest remainders', () => {
  const lines = [10, 10, 10, 19].map((listPriceCents) => ({ quantity: 1, listPriceCents }));
  const sale = priceSale(lines, bargain);
  expect(sale.lines.map((line) => line.discountCents)).toEqual([1, 0, 0, 1]);
  expect(priceSale(lines.slice(0, 1), bargain).discountCents).toBe(1);
});

test('an amount off never reaches the freight', () => {
  const sale = priceSale([cable], { ...bargain, discount: { kind: 'amount', cents: 5000 } });
  expect(sale).toMatchObject({ discountCents: 3088, totalCents: 2500 });
});

test('a discount can take the goods below free freight', () => {
  const shippingFor = ({ goodsCents }: { goodsCents: number }) => (goodsCents >= 36_000 ? 0 : 1500);
  expect(priceSale([sacks], { shippingFor }).shippingCents).toBe(0);
  expect(priceSale([sacks], { ...bargain, shippingFor }).shippingCents).toBe(1500);
});

describe('in any sale', () => {
  const cents = fc.nat(10_000_000);
  const basisPoints = fc.nat(10_000);
  const quantity = fc.integer({ min: 1, max: 5_000_000 }).map((thousandths) => thousandths / 1000);
  const line = fc.record({
    quantity,
    listPriceCents: cents,
    offerPriceCents: fc.option(cents),
    quantityPrices: fc.array(fc.record({ fromQuantity: quantity, unitPriceCents: cents })),
  });
  const terms = fc.record({
    customerDiscountBasisPoints: basisPoints,
    discount: fc.oneof<fc.Arbitrary<OrderDiscount | null>[]>(
      fc.constant(null),
      basisPoints.map((basisPoints) => ({ kind: 'percent', basisPoints })),
      cents.map((cents) => ({ kind: 'amount', cents })),
    ),
    shippingFor: cents.map((fee) => () => fee),
  });
  const sales = fc
    .tuple(fc.array(line), terms)
    .map(([lines, terms]) => ({ terms, sale: priceSale(lines, terms) }));

  test('the lines and the freight add up to the total', async () => {
    await fc.assert(
      fc.property(sales, ({ sale }) => {
        const paid = sale.lines.map((line) => line.subtotalCents - line.discountCents);
        expect(paid.filter((cents) => cents < 0 || !Number.isInteger(cents))).toEqual([]);
        expect(sumCents(paid) + sale.shippingCents).toBe(sale.totalCents);
        expect(sumCents(sale.lines.map((line) => line.discountCents))).toBe(sale.discountCents);
      }),
    );
  });

  test('each line’s discount is within a centavo of its exact share', async () => {
    await fc.assert(
      fc.property(sales, ({ sale }) => {
        for (const line of sale.lines) {
          const exact = sale.discountCents * (line.subtotalCents / (sale.subtotalCents || 1));
          expect(Math.abs(line.discountCents - exact)).toBeLessThan(1);
        }
      }),
    );
  });

  test('a unit costs the lowest price that applies, and no less', async () => {
    await fc.assert(
      fc.property(sales, ({ sale, terms }) => {
        for (const line of sale.lines) {
          const applicable = [
            line.offerPriceCents ?? line.listPriceCents,
            Math.round(
              (line.listPriceCents * (10_000 - terms.customerDiscountBasisPoints)) / 10_000,
            ),
            ...line.quantityPrices
              .filter(({ fromQuantity }) => fromQuantity <= line.quantity)
              .map(({ unitPriceCents }) => unitPriceCents),
          ];
          expect(line.unitPriceCents).toBe(Math.min(...applicable));
        }
      }),
    );
  });

  test('an edit that changes nothing changes no figure', async () => {
    await fc.assert(
      fc.property(sales, ({ sale, terms }) => {
        const kept = sale.lines.map((line) => ({ ...line, keptPrice: line }));
        expect(priceSale(kept, { ...terms, customerDiscountBasisPoints: 0 })).toMatchObject(sale);
      }),
    );
  });
});
