import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import { addQuantities } from '#lib/quantity.ts';
import { withHeadStart, type HeadStart } from '#ui/head-start.ts';
import { firstQuantity } from '../cart-lines.ts';
import type { CartPriceRequest, PricedCart, RequestedLine } from '../contracts.ts';
import type { CartChange, FreshProduct } from '../reconcile.ts';
import type { cartRoutes } from '../server/routes.ts';
import { checkQuantity, quantityText } from '../typed-quantity.ts';
import { addFromForm, reportNotAdded } from './add-from-form.ts';
import { applyFreshProducts } from './refresh-cart.ts';

const cart = hc<typeof cartRoutes>('/api/cart');

/** The shop would refuse to be asked about some texts, and no product has one for an id. */
const POSSIBLE_ID = /^[\w-]{1,36}$/;

export interface CartAnswer {
  priced: PricedCart;
  /** The products that were asked about. */
  ids: string[];
  fresh: Required<FreshProduct>[];
}

/** What an unpaid order has reserved, and will give back when this cart replaces it. */
export type FetchHeldLines = () => Promise<readonly RequestedLine[]>;

/** The product of an "Adicionar" form that was sent before its page's script arrived. */
export function requestedProductId(): string | null {
  return new URLSearchParams(location.search).get('adicionar');
}

export function hasAnythingToPrice({ items }: CartPriceRequest): boolean {
  return items.length > 0 || requestedProductId() !== null;
}

export function fetchPrice(request: CartPriceRequest): Promise<PricedCart> {
  return answerTo(cart.price.$post({ json: request }));
}

async function fetchRequested({ method }: CartPriceRequest): Promise<Required<FreshProduct>[]> {
  const productId = requestedProductId();
  if (!productId || !POSSIBLE_ID.test(productId)) return [];
  const { products } = await fetchPrice({
    items: [{ productId, quantity: 1 }],
    method,
    address: {},
  });
  return products;
}

/** The catalogue counts the shopper's own reservation as sold, yet it is theirs to buy. */
function withHeldStock(
  product: Required<FreshProduct>,
  held: readonly RequestedLine[],
): Required<FreshProduct> {
  const line = held.find(({ productId }) => productId === product.id);
  if (!line || product.stock === null) return product;
  return { ...product, stock: addQuantities(product.stock, line.quantity) };
}

export async function askAboutCart(
  request: CartPriceRequest,
  fetchHeld: FetchHeldLines,
): Promise<CartAnswer> {
  const [priced, requested, held] = await Promise.all([
    fetchPrice(request),
    fetchRequested(request),
    fetchHeld(),
  ]);
  return {
    priced,
    ids: request.items.map(({ productId }) => productId),
    fresh: [...priced.products, ...requested].map((product) => withHeldStock(product, held)),
  };
}

export const cartCheck: HeadStart<Parameters<typeof askAboutCart>, CartAnswer> = withHeadStart(
  askAboutCart,
);

/** Brings every line up to date, then adds the requested product, if there is one. */
export function takeIn({ ids, fresh }: CartAnswer): {
  changes: CartChange[];
  stockById: ReadonlyMap<string, number | null>;
} {
  const requestedId = requestedProductId();
  const freshById = new Map(fresh.map((product) => [product.id, product]));

  const changes = applyFreshProducts(
    ids.map((id) => freshById.get(id) ?? { id, unitPriceCents: null, stock: null }),
  );
  if (requestedId) {
    const problem = addRequested(freshById.get(requestedId));
    if (problem) reportNotAdded(problem);
    // Reloading must not add it again.
    history.replaceState(null, '', location.pathname);
  }
  return { changes, stockById: new Map(fresh.map(({ id, stock }) => [id, stock])) };
}

function addRequested(product: Required<FreshProduct> | undefined): string | null {
  if (!product || product.unitPriceCents === null) return 'Ele não está mais à venda.';
  const typed = new URLSearchParams(location.search).get('quantidade');
  const checked = checkQuantity(typed ?? quantityText(firstQuantity(product)), product);
  if ('problem' in checked) return checked.problem;
  return addFromForm({ ...product, unitPriceCents: product.unitPriceCents }, checked.quantity);
}
