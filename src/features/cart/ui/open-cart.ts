import { addQuantities } from '#lib/quantity.ts';
import { toast } from '#ui/toast.ts';
import { firstQuantity } from '../cart-lines.ts';
import type { RequestedLine } from '../contracts.ts';
import type { CartChange, FreshProduct } from '../reconcile.ts';
import { checkQuantity, quantityText } from '../typed-quantity.ts';
import { addFromForm } from './add-from-form.ts';
import { $cart } from './cart-store.ts';
import { fetchFreshProducts } from './fetch-fresh-products.ts';
import { applyFreshProducts } from './refresh-cart.ts';

export interface OpenedCart {
  changes: CartChange[];
  stockById: ReadonlyMap<string, number | null>;
}

/** What an unpaid order has reserved, and will give back when this cart replaces it. */
export type FetchHeldLines = () => Promise<readonly RequestedLine[]>;

/** The product of an "Adicionar" form that was sent before its page's script arrived. */
export function requestedProductId(): string | null {
  return new URLSearchParams(location.search).get('adicionar');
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

/** Brings every line up to date, then adds the requested product, if there is one. */
export async function openCart(fetchHeld: FetchHeldLines): Promise<OpenedCart> {
  const ids = $cart.get().map(({ id }) => id);
  const requestedId = requestedProductId();
  const [listed, held] = await Promise.all([
    fetchFreshProducts(requestedId ? [...ids, requestedId] : ids),
    fetchHeld(),
  ]);
  const fresh = listed.map((product) => withHeldStock(product, held));
  const freshById = new Map(fresh.map((product) => [product.id, product]));

  const changes = applyFreshProducts(
    ids.map((id) => freshById.get(id) ?? { id, unitPriceCents: null, stock: null }),
  );
  if (requestedId) {
    const problem = addRequested(freshById.get(requestedId));
    if (problem)
      toast({ title: 'Produto não adicionado', description: problem, variant: 'destructive' });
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
