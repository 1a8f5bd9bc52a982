import { defaultQuantityStep } from '#lib/units.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';

/** What is said in a product's unit, and so means nothing in another. */
export interface UnitTerms {
  quantityStep: number;
  minimumQuantity: number | null;
  coverageSqm: number | null;
  weightKg: number | null;
  packSize: number | null;
  offerPriceCents: number | null;
  offerEndsAt: string | null;
  /** A change gives the whole list, in any order. */
  quantityPrices: QuantityPrice[];
}

/** Left out keeps what is stored. Null clears it, and gives the step its unit's default. */
export type UnitTermChanges = { [Term in keyof UnitTerms]?: UnitTerms[Term] | null };

/** A new unit starts afresh: an offer on a metre of cable must not become the price of a roll. */
export function decideUnitTerms(
  stored: (UnitTerms & { unit: string }) | null,
  given: UnitTermChanges,
  unit: string,
): UnitTerms {
  const kept: UnitTermChanges = stored?.unit === unit ? stored : {};
  const term = <Term extends keyof UnitTerms>(name: Term) =>
    (given[name] === undefined ? kept[name] : given[name]) ?? null;
  const [offerPriceCents, offerEndsAt] = [term('offerPriceCents'), term('offerEndsAt')];
  const hasOffer = offerPriceCents !== null && offerEndsAt !== null;

  return {
    quantityStep: term('quantityStep') ?? defaultQuantityStep(unit),
    minimumQuantity: term('minimumQuantity'),
    coverageSqm: term('coverageSqm'),
    weightKg: term('weightKg'),
    packSize: term('packSize'),
    offerPriceCents: hasOffer ? offerPriceCents : null,
    offerEndsAt: hasOffer ? offerEndsAt : null,
    quantityPrices: (term('quantityPrices') ?? [])
      .map(({ fromQuantity, unitPriceCents }) => ({ fromQuantity, unitPriceCents }))
      .sort((first, second) => first.fromQuantity - second.fromQuantity),
  };
}

/** Null when the step is only its unit's default. */
export function ownStep({
  unit,
  quantityStep,
}: {
  unit: string;
  quantityStep: number;
}): number | null {
  return quantityStep === defaultQuantityStep(unit) ? null : quantityStep;
}
