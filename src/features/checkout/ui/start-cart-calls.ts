import { cartRequest, openingMethod, zipCodeToPrice } from '#features/cart/ui/cart-request.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import { cartCheck, hasAnythingToPrice } from '#features/cart/ui/check-cart.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { rememberedZipCode } from '#features/delivery/ui/remembered.ts';
import { fetchHeldLines, lastOrderCheck } from './last-order.ts';

/** Asks what the cart's screen will ask first, without waiting for React. */
export function startCartCalls(modes: DeliveryModes): void {
  const zipCode = zipCodeToPrice(modes, rememberedZipCode());
  const request = cartRequest($cart.get(), { method: openingMethod(modes), zipCode });
  if (hasAnythingToPrice(request)) cartCheck.start(request, fetchHeldLines);
  lastOrderCheck.start();
}
