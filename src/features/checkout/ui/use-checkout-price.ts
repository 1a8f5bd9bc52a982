import { useState } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { requestedLinesOf, type CartLine } from '#features/cart/cart-lines.ts';
import type { Figures } from '#features/cart/contracts.ts';
import { withLaterChanges, type CartChange } from '#features/cart/reconcile.ts';
import { rememberedFigures } from '#features/cart/remembered-figures.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import { usePricedCart, type LivePrice } from '#features/cart/ui/use-priced-cart.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { figuresOf } from '#features/orders/order-labels.ts';
import { toastAfterNavigation } from '#ui/toast.ts';
import type { Shopper } from '../known-details.ts';
import { isLastAttempt } from './attempt.ts';
import {
  checkoutSchemaFor,
  requestOf,
  type CheckoutFields,
  type ValidFields,
} from './checkout-fields.ts';
import { fetchOrderedLines } from './last-order.ts';
import { destinationOf } from './use-checkout-delivery.ts';
import type { LastOrder } from './use-last-order.ts';

const TYPING_PAUSE_MS = 250;

export interface CheckoutPrice extends LivePrice {
  figures: Figures;
  /** The figures are those of this cart and this form, so the shopper can agree to them. */
  isCurrent: boolean;
  /** What the shop's answers changed in the cart, for the shopper to see before agreeing. */
  changes: CartChange[];
  forgetChanges: () => void;
}

/** An emptied cart takes the shopper off this page, so the reason has to travel with them. */
function explainIfEmptied(changes: CartChange[]): void {
  if ($cart.get().length > 0) return;
  toastAfterNavigation({
    title: 'Seu carrinho foi atualizado',
    description: changes.map(({ name, message }) => `${name}: ${message}`).join(' '),
    variant: 'destructive',
  });
}

/** Sent again as it was, an order keeps its prices. Any change makes a new one, at today's. */
function wouldResend(
  order: OrderDetail,
  fields: ValidFields | undefined,
  cart: readonly CartLine[],
): boolean {
  return fields !== undefined && isLastAttempt(requestOf(fields, cart, order.totalCents));
}

export function useCheckoutPrice(
  control: Control<CheckoutFields, unknown, unknown>,
  cart: readonly CartLine[],
  { order, isCartOrdered }: LastOrder,
  modes: DeliveryModes,
  shopper: Shopper,
): CheckoutPrice {
  const typed = useWatch({ control }) as CheckoutFields;
  const [changes, setChanges] = useState<CartChange[]>([]);
  const [hasZones, setHasZones] = useState(modes.hasZones);
  const isFrozen =
    isCartOrdered &&
    (!order || wouldResend(order, checkoutSchemaFor(shopper).safeParse(typed).data, cart));

  const request = {
    items: requestedLinesOf(cart),
    method: typed.delivery?.method ?? 'delivery',
    // Without zones the address changes nothing, and typing it must not hold up the order.
    address: hasZones ? destinationOf(typed.address) : {},
    // Its own slot must not look taken to the cart that replaces an order.
    ...(hasZones && order?.status === 'pending' && { replacedOrderId: order.id }),
    ...(typed.couponCode && { couponCode: typed.couponCode, replacedOrderId: order?.id }),
  };
  const live = usePricedCart(request, {
    isFrozen,
    fetchHeld: fetchOrderedLines,
    typingPauseMs: TYPING_PAUSE_MS,
    onChanges(later) {
      explainIfEmptied(later);
      setChanges((earlier) => withLaterChanges(earlier, later));
    },
  });
  // The shop may have drawn its first zone since the page was sent.
  const kind = live.priced?.deliveryOptions.delivery.kind ?? 'unpriced';
  if (!hasZones && kind !== 'unpriced') setHasZones(true);

  const priced = live.failure ? null : live.priced;
  const figures = isFrozen ? order && figuresOf(order) : priced;
  return {
    ...live,
    figures: figures ?? rememberedFigures(cart),
    isCurrent: isFrozen ? order !== null : live.status === 'ready',
    changes,
    forgetChanges: () => setChanges([]),
  };
}
