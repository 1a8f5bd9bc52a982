import { lastDayOf } from '#features/pricing/offer.ts';
import { formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import { availabilityOf } from './availability.ts';
import type { ProductDetail } from './contracts.ts';
import { gtinIn } from './gtin.ts';
import { productPath } from './product-path.ts';
import { sharedPhotosOf } from './product-photos.ts';
import { shownName } from './shown-name.ts';

const MOST_SNIPPET_CHARACTERS = 160;

/** The product as schema.org describes it. Null with no price, since a `Product` needs an offer. */
export function productData(
  product: ProductDetail,
  siteUrl: string,
): Record<string, unknown> | null {
  if (product.priceCents === null) return null;
  const inStock = availabilityOf(product) === 'available';
  const photos = sharedPhotosOf(product, siteUrl);
  return {
    '@type': 'Product',
    name: shownName(product),
    sku: product.reference.replace(/\s+/g, '-'),
    gtin: gtinIn(product.barcode),
    description: product.description ?? undefined,
    category: product.categoryName ?? undefined,
    image: photos.length > 0 ? photos : undefined,
    brand: product.brand ? { '@type': 'Brand', name: product.brand } : undefined,
    offers: {
      '@type': 'Offer',
      url: siteUrl + productPath(product),
      priceCurrency: 'BRL',
      price: (product.priceCents / 100).toFixed(2),
      priceValidUntil: product.offer ? lastDayOf(product.offer.endsAt) : undefined,
      availability: `https://schema.org/${inStock ? 'InStock' : 'OutOfStock'}`,
      itemCondition: 'https://schema.org/NewCondition',
    },
  };
}

/** The lines under the link in a search result or a chat. The price leads, as names can be long. */
export function productSnippet(product: ProductDetail): string {
  const { description, priceCents, unit } = product;
  const price = priceCents === null ? '' : `${formatMoney(priceCents)} por ${unitLabel(unit)}. `;
  const text = `${price}${description ?? shownName(product)}`.replace(/\s+/g, ' ');
  if (text.length <= MOST_SNIPPET_CHARACTERS) return text;
  return `${text.slice(0, MOST_SNIPPET_CHARACTERS).replace(/ \S*$/, '')}…`;
}
