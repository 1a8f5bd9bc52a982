import { ownStep } from '#features/catalog/unit-terms.ts';
import { formatLastDay } from '#features/pricing/offer.ts';
import { quantityPricesText } from '#features/pricing/quantity-prices.ts';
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

interface Fact {
  label: string;
  /** Missing for a new product. */
  from?: string;
  to: string;
}

/** A product as the shopkeeper would check it against the file. */
export interface Example {
  reference: string;
  name: string;
  facts: Fact[];
}

const NONE = '—';
const EXAMPLES_SHOWN = 8;
const FACTS_OF_NEW: readonly Aspect[] = [
  'price',
  'offer',
  'quantityPrices',
  'stock',
  'unit',
  'category',
];

const excerpt = (text: string | null): string =>
  text && text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : (text ?? NONE);
const yesOrNo = (flag: boolean): string => (flag ? 'Sim' : 'Não');

function describePrice({ pricing, costCents, priceCents }: StockedRecord): string {
  const price = priceCents === null ? 'sem preço' : formatMoney(priceCents);
  if (costCents === null) return price;
  return `${price} (${pricing === 'margin' ? 'margem sobre o ' : ''}custo ${formatMoney(costCents)})`;
}

function describeCost({ costCents }: StockedRecord): string {
  return costCents === null ? NONE : formatMoney(costCents);
}

/** A discount can be checked only against the price that it is taken from. */
function describeOffer({ priceCents, offerPriceCents, offerEndsAt }: StockedRecord): string {
  if (!offerPriceCents || !offerEndsAt) return NONE;
  const offer = `${formatMoney(offerPriceCents)} até ${formatLastDay(offerEndsAt)}`;
  return priceCents === null ? offer : `${offer} (preço normal ${formatMoney(priceCents)})`;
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
  displayName: ({ displayName }) => excerpt(displayName),
  price: describePrice,
  quantityPrices: ({ quantityPrices, unit }) => quantityPricesText(quantityPrices, unit) || NONE,
  stock: ({ stockOnHand }) => (stockOnHand === null ? NONE : formatQuantity(stockOnHand)),
  category: ({ categoryId, subcategoryId }, categories) =>
    [categoryId, subcategoryId].flatMap((id) => categories.get(id ?? '') ?? []).join(' › ') || NONE,
  unit: describeUnit,
  offer: describeOffer,
  pack: ({ packSize }) => (packSize === null ? NONE : formatQuantity(packSize)),
  weight: ({ weightKg }) => (weightKg === null ? NONE : `${formatQuantity(weightKg)} kg`),
  family: ({ familyId }) => (familyId === null ? NONE : 'Junto das outras variações'),
  brand: ({ brand }) => excerpt(brand),
  description: ({ description }) => excerpt(description),
  ncm: ({ ncm }) => excerpt(ncm),
  barcode: ({ barcode }) => excerpt(barcode),
  photo: ({ imageUrl }) => excerpt(imageUrl),
  morePhotos: ({ morePhotos }) => String(morePhotos.length || NONE),
  active: ({ isActive }) => yesOrNo(isActive),
  featured: ({ isFeatured }) => yesOrNo(isFeatured),
};

const COST = 'Custo';
const PRICE_PARTS = [
  ['priceCents', 'Preço'],
  ['costCents', COST],
] as const;
const PRICING_ALONE = 'Forma de calcular o preço';

/** Price and cost are undone as one, but to the shopkeeper a new cost is no new price. */
function labelsOf(aspect: Aspect, { before, after }: RowEffect): string[] {
  if (aspect !== 'price' || !before) return [ASPECTS[aspect].label];
  const moved = PRICE_PARTS.filter(([field]) => before[field] !== after[field]);
  return moved.length > 0 ? moved.map(([, label]) => label) : [PRICING_ALONE];
}

function factOf(aspect: Aspect, effect: RowEffect, categories: CategoryNames): Fact {
  const { before, after } = effect;
  const [label = ''] = labelsOf(aspect, effect);
  const describe = label === COST ? describeCost : WORDINGS[aspect];
  return {
    label,
    ...(before && { from: describe(before, categories) }),
    to: describe(after, categories),
  };
}

function exampleOf(effect: RowEffect, categories: CategoryNames): Example {
  const { before, after, changed } = effect;
  const facts = (before ? changed : FACTS_OF_NEW).map((aspect) =>
    factOf(aspect, effect, categories),
  );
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
  const counts = new Map<string, number>();
  for (const aspect of ALL_ASPECTS) {
    for (const effect of effects.filter(({ changed }) => changed.includes(aspect))) {
      for (const label of labelsOf(aspect, effect)) counts.set(label, (counts.get(label) ?? 0) + 1);
    }
  }
  return [...counts].map(([label, count]) => ({ label, count }));
}
