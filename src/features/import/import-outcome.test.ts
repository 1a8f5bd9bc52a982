import { expect, test } from 'vitest';
import { outcomeOf } from './import-outcome.ts';

type Amounts = { priceCents?: number | null; costCents?: number; name?: string };

/** Each pair is a stored price, or nothing for a new product, and what the file says. */
function outcomeFor(...pairs: [number | undefined, Amounts][]) {
  const rows = pairs.map(([, given], at) => ({
    line: at + 2,
    changes: { reference: `A${at}`, ...given },
  }));
  const effects = pairs.map(([storedCents, given], at) => {
    const product = {
      reference: `A${at}`,
      name: 'Cal',
      priceCents: storedCents ?? null,
      costCents: null,
      quantityPrices: [],
      isActive: true,
    };
    const before = storedCents === undefined ? null : product;
    return {
      before,
      after: { ...product, ...given },
      outcome: before ? 'updated' : 'created',
    } as const;
  });
  return outcomeOf(rows, effects, { now: new Date(), dispatched: new Set() });
}

test('an ordinary price rise raises no warning', () => {
  expect(outcomeFor([100, { priceCents: 110, costCents: 70 }]).warnings).toEqual([]);
});

test.each([
  ['abaixo do custo', 100, { costCents: 120 }],
  ['vezes maior ou menor', 189, { priceCents: 189_000 }],
  ['novo sem preço', undefined, { name: 'Cal' }],
  ['criado inativo', undefined, { priceCents: 100 }],
])('the owner is warned, with the line: %s', (words, storedCents, given) => {
  expect(outcomeFor([storedCents, given]).warnings).toEqual([
    expect.stringMatching(`${words}.*\\(linha 2\\)`),
  ]);
});

test('a price of zero is said to be none, and to take the product off sale', () => {
  expect(outcomeFor([100, { priceCents: null }]).warnings).toEqual([
    'Preço zero, lido como sem preço (linha 2).',
    'Produto que perde o preço e sai de venda (linha 2).',
  ]);
});

test('columns look swapped when most rows, not just some, sell below cost', () => {
  const loss: [number, Amounts] = [100, { priceCents: 100, costCents: 150 }];
  const gain: [number, Amounts] = [100, { priceCents: 150, costCents: 100 }];
  expect(outcomeFor(loss, loss, gain).warnings[0]).toContain('trocadas');
  expect(outcomeFor(loss, loss, gain, gain).warnings.join()).not.toContain('trocadas');
});

test('price moves are ranked in proportion, up or down', () => {
  const { largestPriceMoves } = outcomeFor(
    [10_000, { priceCents: 11_000 }],
    [300, { priceCents: 100 }],
    [100, { priceCents: 100 }],
    [100, { priceCents: 200 }],
  );
  expect(largestPriceMoves.map((move) => move.reference)).toEqual(['A1', 'A3', 'A0']);
});
