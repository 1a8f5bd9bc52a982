import { checkQuantity, quantityText } from '#features/cart/typed-quantity.ts';
import type { MatchedList } from '#features/materials/contracts.ts';
import type { StaffItem } from '#features/pricing/server/price-staff-items.ts';
import { MAX_PRICE_CENTS, parseAmount } from '#lib/money.ts';
import { addQuantities, parseQuantity } from '#lib/quantity.ts';
import { randomKey } from '#lib/random-key.ts';
import * as z from '#lib/zod.ts';

const typedLineSchema = z.object({
  key: z.string(),
  /** Null for free text. */
  productId: z.string().nullable(),
  name: z.string(),
  unit: z.string(),
  quantity: z.string(),
  /** Null: the shop's. */
  price: z.string().nullable(),
});
export type TypedLine = z.output<typeof typedLineSchema>;

const pickSchema = z.object({
  id: z.string(),
  name: z.string(),
  unit: z.string(),
  priceCents: z.number(),
  quantity: z.number(),
});
export type ProductPick = z.output<typeof pickSchema>;

/** Something asked for that is not a line yet, so that no guess is sold and no request is lost. */
const doubtSchema = z.object({
  key: z.string(),
  written: z.string(),
  /** Null while it is being looked for. */
  reason: z.string().nullable(),
  options: z.array(pickSchema),
});
export type Doubt = z.output<typeof doubtSchema>;

export const typedItemsSchema = z.object({
  lines: z.array(typedLineSchema).default([]),
  doubts: z.array(doubtSchema).default([]),
});
export type TypedItems = z.output<typeof typedItemsSchema>;

export function withLine(items: TypedItems, line: TypedLine): TypedItems {
  return { ...items, lines: [...items.lines, line] };
}

/** A product is one line, whose key is its id: a second scan adds to it. */
export function withProduct(
  items: TypedItems,
  { id, name, unit, quantity }: ProductPick,
): TypedItems {
  const line = items.lines.find(({ productId }) => productId === id);
  const total = quantityText(addQuantities(parseQuantity(line?.quantity ?? '') ?? 0, quantity));
  return line
    ? withLineChanged(items, line.key, { quantity: total })
    : withLine(items, { key: id, productId: id, name, unit, quantity: total, price: null });
}

export function withLineChanged(
  items: TypedItems,
  key: string,
  change: Partial<TypedLine>,
): TypedItems {
  const lines = items.lines.map((line) => (line.key === key ? { ...line, ...change } : line));
  return { ...items, lines };
}

export function withDoubt(items: TypedItems, doubt: Doubt): TypedItems {
  return { ...items, doubts: [...items.doubts, doubt] };
}

/** Takes out the line or the doubt that has this key. */
export function without({ lines, doubts }: TypedItems, key: string): TypedItems {
  const isOther = (entry: { key: string }): boolean => entry.key !== key;
  return { lines: lines.filter(isOther), doubts: doubts.filter(isOther) };
}

/** A request that leaves no doubt becomes a line at once. */
export function withRequest(items: TypedItems, request: Doubt): TypedItems {
  const [first] = request.options;
  return first && request.reason === null ? withProduct(items, first) : withDoubt(items, request);
}

export function requestsIn({ lines }: MatchedList): Doubt[] {
  return lines.map(({ written, doubt, options }) => ({
    key: randomKey(),
    written,
    reason: doubt ?? options[0]?.doubt ?? null,
    options: options.map(({ product: { id, name, unit, unitPriceCents }, quantity }) => ({
      id,
      name,
      unit,
      priceCents: unitPriceCents,
      quantity,
    })),
  }));
}

type Reading = { item: StaffItem } | { part: 'quantity' | 'price'; problem: string };

/** Steps, minimums and stock are for the server to judge. */
export function readLine({ productId, name, unit, quantity: typed, price }: TypedLine): Reading {
  const checked = checkQuantity(typed, { unit, step: 0.001, stock: null });
  if ('problem' in checked) return { part: 'quantity', ...checked };
  const { quantity } = checked;
  if (productId && price === null) return { item: { productId, quantity } };

  const unitPriceCents = parseAmount(price ?? '');
  if (!unitPriceCents) return { part: 'price', problem: 'Informe o preço.' };
  if (unitPriceCents > MAX_PRICE_CENTS) return { part: 'price', problem: 'Preço alto demais.' };
  const sold = productId ? { productId } : { description: name };
  return { item: { ...sold, quantity, unitPriceCents } };
}
