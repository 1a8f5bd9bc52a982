import { checkQuantity, quantityText } from '#features/cart/typed-quantity.ts';
import { askedSchema, lessons, type MatchedLine } from '#features/materials/contracts.ts';
import type { StaffItem } from '#features/pricing/server/price-staff-items.ts';
import { MAX_PRICE_CENTS, parseAmount } from '#lib/money.ts';
import { addQuantities, parseQuantity } from '#lib/quantity.ts';
import { randomKey } from '#lib/random-key.ts';
import * as z from '#lib/zod.ts';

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
  /** How it was read, when it is one line of a message. */
  reading: z
    .object({
      alone: z.string(),
      search: z.string(),
      asked: askedSchema.nullable(),
      learntFrom: z.enum(lessons).nullable(),
    })
    .optional(),
});
export type Doubt = z.output<typeof doubtSchema>;

const typedLineSchema = z.object({
  key: z.string(),
  /** Null for free text. */
  productId: z.string().nullable(),
  name: z.string(),
  unit: z.string(),
  quantity: z.string(),
  /** Null: the shop's. */
  price: z.string().nullable(),
  /** The line of a message that last added to it, with the option taken first. */
  request: doubtSchema.optional(),
});
export type TypedLine = z.output<typeof typedLineSchema>;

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
  return first && request.reason === null
    ? withAnswer(items, request, first)
    : withDoubt(items, request);
}

/** The line remembers what was asked, so that the choice can be changed. */
export function withAnswer(items: TypedItems, request: Doubt, pick: ProductPick): TypedItems {
  const added = withProduct(items, pick);
  const line = added.lines.find(({ productId }) => productId === pick.id);
  if (!line || !request.reading) return added;
  const options = [pick, ...request.options.filter(({ id }) => id !== pick.id)];
  return withLineChanged(added, line.key, { request: { ...request, options } });
}

/** Takes back what a request added to its line, and asks again. */
export function withRequestReopened(items: TypedItems, line: TypedLine): TypedItems {
  const { request, key } = line;
  if (!request) return items;
  const left = addQuantities(
    parseQuantity(line.quantity) ?? 0,
    -(request.options[0]?.quantity ?? 0),
  );
  const rest =
    left > 0
      ? withLineChanged(items, key, { quantity: quantityText(left), request: undefined })
      : without(items, key);
  return withDoubt(rest, { ...request, reason: 'Escolha o produto certo.' });
}

/** Puts other requests in the place of a doubt, unless it has been settled meanwhile. */
export function withDoubtReplaced(items: TypedItems, key: string, requests: Doubt[]): TypedItems {
  if (!items.doubts.some((doubt) => doubt.key === key)) return items;
  const open = requests.filter(({ reason }) => reason !== null);
  const doubts = items.doubts.flatMap((doubt) => (doubt.key === key ? open : doubt));
  return requests.filter((each) => !open.includes(each)).reduce(withRequest, { ...items, doubts });
}

/** A line that is already in the sale never changes unseen: it goes back among the doubts. */
export function withRecalled(items: TypedItems, key: string, recalled: Doubt[]): TypedItems {
  const line = items.lines.find(({ request }) => request?.key === key);
  if (!line) return withDoubtReplaced(items, key, recalled);
  if (recalled[0]?.options[0]?.id === line.productId) return items;
  const reason = 'Da última vez, este cliente levou o primeiro destes.';
  const asked = recalled.map((request) => ({ ...request, reason }));
  return withDoubtReplaced(withRequestReopened(items, line), key, asked);
}

export function requestsIn(lines: readonly MatchedLine[]): Doubt[] {
  return lines.map(({ written, doubt, options, ...reading }) => ({
    key: randomKey(),
    written,
    reading,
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
