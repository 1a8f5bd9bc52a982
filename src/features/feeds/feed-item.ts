import { isSoldOut } from '#features/catalog/availability.ts';
import type { ProductDetail } from '#features/catalog/contracts.ts';
import { gtinIn } from '#features/catalog/gtin.ts';
import { productPath } from '#features/catalog/product-path.ts';
import { sharedPhotosOf } from '#features/catalog/product-photos.ts';
import { shownName } from '#features/catalog/shown-name.ts';

/** A product as both feeds describe it. Each limit is the lower of Google's and Meta's. */
export interface FeedItem {
  id: string;
  title: string;
  description: string;
  link: string;
  photos: string[];
  isInStock: boolean;
  price: string;
  salePrice: string | undefined;
  saleDates: string | undefined;
  brand: string | undefined;
  gtin: string | undefined;
  category: string | undefined;
  measure: string | undefined;
}

export interface FeedTerms {
  siteUrl: string;
  now: Date;
  /** A very large catalogue gives less of each product, so that its feed stays one file. */
  isBrief: boolean;
}

const MOST_ID_CHARACTERS = 50;
const MOST_TITLE_CHARACTERS = 150;
const MOST_DESCRIPTION_CHARACTERS = { whole: 500, brief: 80 };

/** Google's names for the units that are measured. */
const measures: Record<string, string> = { m: 'm', 'm²': 'sqm', 'm³': 'cbm', kg: 'kg', L: 'l' };

/** On one line, and without the control characters that XML cannot hold. */
function plain(text: string, most: number): string {
  const line = text.replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, ' ').trim();
  return (line.length <= most ? line : `${line.slice(0, most - 1)}…`).toWellFormed();
}

const money = (cents: number): string => `${(cents / 100).toFixed(2)} BRL`;
const toTheMinute = (moment: Date): string => `${moment.toISOString().slice(0, 16)}Z`;

export function feedItemOf(
  product: ProductDetail & { priceCents: number },
  { siteUrl, now, isBrief }: FeedTerms,
): FeedItem {
  const { reference, priceCents, offer, brand } = product;
  const name = shownName(product);
  const fitsAsId = reference.length <= MOST_ID_CHARACTERS && /^\w[\w ./-]*$/.test(reference);
  const measure = measures[product.unit];
  return {
    id: fitsAsId ? reference : product.id,
    title: plain(name, MOST_TITLE_CHARACTERS),
    description: plain(
      product.description ?? name,
      MOST_DESCRIPTION_CHARACTERS[isBrief ? 'brief' : 'whole'],
    ),
    link: siteUrl + productPath(product),
    photos: sharedPhotosOf(product, siteUrl).slice(0, isBrief ? 1 : undefined),
    isInStock: !isSoldOut(product, product.stock),
    price: money(offer?.regularPriceCents ?? priceCents),
    salePrice: offer ? money(priceCents) : undefined,
    saleDates: offer ? `${toTheMinute(now)}/${toTheMinute(new Date(offer.endsAt))}` : undefined,
    brand: brand ? plain(brand, 70) : undefined,
    gtin: gtinIn(product.barcode),
    category: product.categoryName ? plain(product.categoryName, 120) : undefined,
    measure: measure && `1 ${measure}`,
  };
}
