import { ownStep } from '#features/catalog/unit-terms.ts';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import {
  ALL_ASPECTS,
  ASPECTS,
  type Aspect,
  type RowEffect,
  type StockedRecord,
} from './product-values.ts';

/** Names by id, of the categories that exist and of those that the import adds. */
export type CategoryNames = ReadonlyMap<string, string>;

/** A product as the shopkeeper would check it against the file. */
export interface Example {
  reference: string;
  name: string;
  /** `from` is missing for a new product. */
  facts: { label: string; from?: string; to: string }[];
}

const NONE = '—';
const EXAMPLES_SHOWN = 8;
const FACTS_OF_NEW: readonly Aspect[] = ['price', 'stock', 'unit', 'category'];

const excerpt = (text: string | null): string =>
  text && text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : (text ?? NONE);
const yesOrNo = (flag: boolean): string => (flag ? 'Sim' : 'Não');

function describePrice({ pricing, costCents, priceCents }: StockedRecord): string {
  const price = priceCents === null ? 'sem preço' : formatMoney(priceCents);
  if (costCents === null) return price;
  return `${price} (${pricing === 'margin' ? 'margem sobre o ' : ''}custo ${formatMoney(costCents)})`;
}

function describeUnit(product: StockedRecord): string {
  const { unit, minimumQuantity, coverageSqm } = product;
  const step = ownStep(product);
  return [
    unit,
    step && `múltiplos de ${formatQuantity(step)}`,
    minimumQuantity && `mínimo de ${formatQuantity(minimumQuantity)}`,
    coverageSqm && `rende ${formatQuantity(coverageSqm)} m²`,
  ]
    .filter(Boolean)
    .join(', ');
}

const WORDINGS: Record<Aspect, (product: StockedRecord, categories: CategoryNames) => string> = {
  name: ({ name }) => excerpt(name),
  price: describePrice,
  stock: ({ stockOnHand }) => (stockOnHand === null ? NONE : formatQuantity(stockOnHand)),
  category: ({ categoryId, subcategoryId }, categories) =>
    [categoryId, subcategoryId].flatMap((id) => categories.get(id ?? '') ?? []).join(' › ') || NONE,
  unit: describeUnit,
  offer: ({ offerPriceCents }) => (offerPriceCents === null ? NONE : formatMoney(offerPriceCents)),
  brand: ({ brand }) => excerpt(brand),
  description: ({ description }) => excerpt(description),
  ncm: ({ ncm }) => excerpt(ncm),
  barcode: ({ barcode }) => excerpt(barcode),
  photo: ({ imageUrl }) => excerpt(imageUrl),
  active: ({ isActive }) => yesOrNo(isActive),
  featured: ({ isFeatured }) => yesOrNo(isFeatured),
};

function exampleOf({ before, after, changed }: RowEffect, categories: CategoryNames): Example {
  const facts = (before ? changed : FACTS_OF_NEW).map((aspect) => ({
    label: ASPECTS[aspect].label,
    ...(before && { from: WORDINGS[aspect](before, categories) }),
    to: WORDINGS[aspect](after, categories),
  }));
  return {
    reference: after.reference,
    name: after.name,
    facts: facts.filter(({ to }) => before || to !== NONE),
  };
}

/** From all through the file, so that a fault far down has a chance of being seen. */
export function examplesOf(
  effects: readonly RowEffect[],
  outcome: RowEffect['outcome'],
  categories: CategoryNames,
): Example[] {
  const alike = effects.filter((effect) => effect.outcome === outcome);
  const stride = Math.max(1, Math.floor(alike.length / EXAMPLES_SHOWN));
  return alike
    .filter((_, at) => at % stride === 0)
    .slice(0, EXAMPLES_SHOWN)
    .map((effect) => exampleOf(effect, categories));
}

/** In how many products each aspect changes. */
export function tallyChanges(effects: readonly RowEffect[]): { label: string; count: number }[] {
  return ALL_ASPECTS.map((aspect) => ({
    label: ASPECTS[aspect].label,
    count: effects.filter(({ changed }) => changed.includes(aspect)).length,
  })).filter(({ count }) => count > 0);
}
