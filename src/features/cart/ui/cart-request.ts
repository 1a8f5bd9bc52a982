import type { DeliveryChoice, DeliveryModes } from '#features/delivery/contracts.ts';
import { rememberedMethod } from '#features/delivery/ui/remembered.ts';
import { requestedLinesOf, type CartLine } from '../cart-lines.ts';
import type { CartPriceRequest } from '../contracts.ts';

interface Destination {
  method: DeliveryChoice['method'];
  zipCode: string | undefined;
}

export function openingMethod(modes: DeliveryModes): DeliveryChoice['method'] {
  return modes.hasDelivery ? rememberedMethod(modes.hasPickup) : 'pickup';
}

/** A CEP counts once all eight digits are there, and only in a shop with zones. */
export function zipCodeToPrice(modes: DeliveryModes, digits: string): string | undefined {
  return modes.hasZones && digits.length === 8 ? digits : undefined;
}

export function cartRequest(
  lines: readonly CartLine[],
  { method, zipCode }: Destination,
): CartPriceRequest {
  return { items: requestedLinesOf(lines), method, address: { zipCode } };
}
