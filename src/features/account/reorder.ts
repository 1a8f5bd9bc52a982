import type { CartLine } from '#features/cart/cart-lines.ts';
import { reconcile, type CartChange, type FreshProduct } from '#features/cart/reconcile.ts';
import type { OrderLine } from '#features/orders/contracts.ts';
import { formatMeasure } from '#lib/measure.ts';
import { addQuantities } from '#lib/quantity.ts';

export interface Reorder {
  additions: CartLine[];
  /** What was left out, or goes in otherwise than it was bought. */
  changes: CartChange[];
}

type Bought = Pick<OrderLine, 'productName' | 'unit' | 'unitPriceCents' | 'quantity'> & {
  productId: string;
} & Partial<Pick<OrderLine, 'listPriceCents' | 'priceReason'>>;

/** A price for a quantity or for this buyer is not what the product's page showed, and so no change. */
function shelfPriceOf({ unitPriceCents, listPriceCents, priceReason }: Bought): number {
  return priceReason === 'offer' ? unitPriceCents : (listPriceCents ?? unitPriceCents);
}

function reorderLine(
  bought: Bought,
  product: Required<FreshProduct> | undefined,
  inCart: number,
): Reorder {
  const { productId: id, productName: name, unit, quantity } = bought;
  const leftOut = (reason: string): Reorder => ({
    additions: [],
    changes: [{ id, name, message: `Não foi adicionado: ${reason}.` }],
  });
  if (!product || product.unitPriceCents === null) return leftOut('não está mais à venda');
  // Ten bags must not turn into ten kilos.
  if (product.unit !== unit) return leftOut('agora é vendido em outra unidade');

  const stock = product.stock === null ? null : addQuantities(product.stock, -inCart);
  // What the cart already holds counts towards the minimum.
  const minimum = inCart >= (product.minimum ?? 0) ? null : product.minimum;
  if (stock !== null && stock < (minimum ?? product.step)) {
    const isAllInCart = inCart > 0 && product.stock !== 0;
    return leftOut(
      isAllInCart ? `seu carrinho já tem ${formatMeasure(inCart, unit)}, e não há mais` : 'esgotou',
    );
  }
  const unitPriceCents = shelfPriceOf(bought);
  const asBought = { id, name, unit, unitPriceCents, quantity, image: '', step: product.step };
  const { lines, changes } = reconcile([asBought], [{ ...product, stock, minimum }]);
  return { additions: lines.map((line) => ({ ...line, minimum: product.minimum })), changes };
}

/** An old order at today's prices and stock, on top of what the cart already holds. */
export function planReorder(
  bought: readonly Bought[],
  fresh: readonly Required<FreshProduct>[],
  cart: readonly CartLine[],
): Reorder {
  const plans = bought.map((line) => {
    const isIt = ({ id }: { id: string }) => id === line.productId;
    return reorderLine(line, fresh.find(isIt), cart.find(isIt)?.quantity ?? 0);
  });
  return {
    additions: plans.flatMap(({ additions }) => additions),
    changes: plans.flatMap(({ changes }) => changes),
  };
}
