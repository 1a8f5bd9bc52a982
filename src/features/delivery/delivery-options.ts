import type { DeliveryOffer, DeliveryTerms, Destination, Offers, Place } from './contracts.ts';
import { dependsOnMissingPart, isSameCity, matchZone } from './match-zone.ts';
import { offeredDays } from './working-days.ts';

interface Enquiry {
  typed: Destination;
  /** What the CEP service says of the typed CEP; null when it could not say. */
  place: Place | null;
  now: Date;
}

/**
 * The truck goes where the shopper typed, and either half of that may be untrue. So the CEP and the
 * city must agree, and where the CEP's bairro and the typed one lie in two zones, the dearer counts.
 */
function deliveryOffer(terms: DeliveryTerms, { typed, place, now }: Enquiry): DeliveryOffer {
  const { zones, worksSaturdays } = terms;
  if (zones.length === 0) return { kind: 'unpriced' };
  if (!typed.zipCode) return { kind: 'incomplete' };
  if (place && typed.city && typed.state && !isSameCity(place, typed)) {
    return { kind: 'otherCity', city: place.city, state: place.state };
  }

  const known = place
    ? { ...typed, ...place, neighborhood: place.neighborhood || typed.neighborhood }
    : typed;
  if (dependsOnMissingPart(zones, known)) return { kind: 'incomplete' };
  const byZipCode = matchZone(zones, known);
  if (!byZipCode) return { kind: 'outside' };
  const asTyped = typed.neighborhood
    ? matchZone(zones, { ...known, neighborhood: typed.neighborhood })
    : undefined;

  const zone = asTyped && asTyped.feeCents > byZipCode.feeCents ? asTyped : byZipCode;
  const { name, feeCents, minimumCents, freeFromCents, leadDays } = zone;
  return {
    kind: 'zone',
    zoneName: name,
    tariff: { feeCents, minimumCents, freeFromCents },
    days: offeredDays(now, leadDays, worksSaturdays),
  };
}

/** Decides zone, tariff and days: for the product page, the cart, the checkout and the order alike. */
export function offersFor(terms: DeliveryTerms, enquiry: Enquiry): Offers {
  const pickup = {
    address: terms.pickupAddress,
    instructions: terms.pickupInstructions,
    days: offeredDays(enquiry.now, terms.pickupLeadDays, terms.worksSaturdays),
  };
  return {
    delivery: deliveryOffer(terms, enquiry),
    pickup: terms.hasPickup ? pickup : null,
    place: enquiry.place,
  };
}
