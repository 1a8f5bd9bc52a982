import { moneyFact, type Facts } from '#features/audit/details.ts';
import { quantityPricesText } from '#features/pricing/quantity-prices.ts';
import { formatDay } from '#lib/dates.ts';
import {
  productFieldLabels,
  type AdminProduct,
  type ProductFields,
} from './admin-product-contracts.ts';

export function productSubject({ id, name, reference }: AdminProduct): {
  id: string;
  name: string;
} {
  return { id, name: `${name} (${reference})` };
}

/** For the audit log: every field of the form, under the form's label. */
export function productFacts(product: AdminProduct): Facts {
  const facts: Record<keyof ProductFields, Facts[string]> = {
    ...product,
    description: { unshown: product.description },
    imageUrl: { unshown: product.imageUrl },
    morePhotos: { unshown: product.morePhotos.join() || null },
    placeId: [product.categoryName, product.subcategoryName].filter(Boolean).join(' › '),
    pricing: product.pricing === 'margin' ? 'Por margem' : 'Fixo',
    costCents: moneyFact(product.costCents),
    priceCents: moneyFact(product.priceCents),
    offerPriceCents: moneyFact(product.offerPriceCents),
    quantityPrices: quantityPricesText(product.quantityPrices, product.unit),
    offerLastDay: product.offerLastDay && formatDay(product.offerLastDay),
  };
  const fields = Object.keys(productFieldLabels) as (keyof ProductFields)[];
  return Object.fromEntries(fields.map((field) => [productFieldLabels[field], facts[field]]));
}
