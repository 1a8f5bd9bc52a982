import { and, eq, inArray, or } from 'drizzle-orm';
import { tapQuantity } from '#features/cart/cart-lines.ts';
import type { ProductSummary } from '#features/catalog/contracts.ts';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { searchProducts } from '#features/catalog/server/search-products.ts';
import { convertQuantity } from '#features/materials/convert-quantity.ts';
import { readList } from '#features/materials/read-list.ts';
import { matchList } from '#features/materials/server/match-list.ts';
import { parseQuantity } from '#lib/quantity.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { Finding, FoundProduct } from '../admin-contracts.ts';

const MOST_FOUND = 8;
/** `3*7891234567895`, as at a till, or `3 CIM-50`. */
const COUNTED_CODE = /^([\d.,]+)(?: ?\* ?| x | )(\S+)$/i;
const BARCODE = /^\d{8,}$/;

function foundOf(product: ProductSummary, quantity: number | null): FoundProduct | [] {
  const { id, name, reference, unit, priceCents, stock, quantityStep } = product;
  if (priceCents === null) return [];
  return {
    id,
    name,
    reference,
    unit,
    priceCents,
    stock,
    quantity: quantity ?? tapQuantity(quantityStep),
  };
}

async function findByCode(db: Database, code: string, quantity: number | null) {
  const hasCode = or(
    inArray(products.reference, [code, code.toUpperCase()]),
    eq(products.barcode, code),
  );
  const rows = await db
    .select({ id: products.id })
    .from(products)
    .where(and(hasCode, eq(products.isActive, true)))
    .limit(MOST_FOUND);
  const coded = await findProducts(
    db,
    rows.map(({ id }) => id),
  );
  const found = coded.flatMap((product) => foundOf(product, quantity));
  // A barcode that nothing has must not bring the product with the nearest digits.
  if (found.length === 0 && !BARCODE.test(code)) return null;

  const doubt =
    found.length === 0
      ? 'Nenhum produto à venda tem este código.'
      : 'Mais de um produto tem este código.';
  return {
    kind: 'code',
    products: found,
    doubt: found.length === 1 ? null : doubt,
    description: code,
    quantity,
  } satisfies Finding;
}

/** The material list's reading comes first. Plain search adds the rest, with what has run out. */
async function findByWords(db: Database, text: string, customerId?: string): Promise<Finding> {
  const { lines } = readList(text);
  const { search = text, asked = null } = lines[0] ?? {};
  const said = { description: search, quantity: asked?.amount ?? null };
  if (lines.length > 1) return { kind: 'list', products: [], doubt: null, ...said };

  const [matched] = (await matchList(db, text, { customerId })).lines;
  const options = matched?.options ?? [];
  const best = await findProducts(
    db,
    options.map(({ product }) => product.id),
  );
  const { items } = await searchProducts(db, search, {}, { page: 1, pageSize: MOST_FOUND });
  const found = [
    ...options.flatMap(({ product, quantity }) =>
      best.filter(({ id }) => id === product.id).flatMap((each) => foundOf(each, quantity)),
    ),
    ...items
      .filter((item) => !best.some(({ id }) => id === item.id))
      .flatMap((item) => foundOf(item, convertQuantity(asked, item).quantity)),
  ];
  const doubt = matched
    ? (matched.doubt ?? options[0]?.doubt ?? null)
    : 'Não encontramos este item.';
  const reading = matched && {
    alone: matched.alone,
    search: matched.search,
    asked: matched.asked,
    learntFrom: matched.learntFrom,
  };
  return { kind: 'words', products: found.slice(0, MOST_FOUND), doubt, ...said, reading };
}

/** What staff typed or scanned: a code or a few words, with or without a quantity before them. */
export async function findForSale(
  db: Database,
  text: string,
  customerId?: string,
): Promise<Finding> {
  const [, count = '', code] = COUNTED_CODE.exec(text) ?? [];
  const quantity = parseQuantity(count);
  return (
    (await findByCode(db, text, null)) ??
    (code && quantity ? await findByCode(db, code, quantity) : null) ??
    findByWords(db, text.replace(/^([\d.,]+) ?\* ?/, '$1 '), customerId)
  );
}
