import { escapeUTF8 } from 'entities/escape';
import Papa from 'papaparse';
import type { FeedItem } from './feed-item.ts';

interface Seller {
  name: string;
  siteUrl: string;
}

/** A feed is its opening, any number of batches of items, and its closing. */
export interface FeedFormat {
  contentType: string;
  opening: (seller: Seller) => string;
  batch: (items: readonly FeedItem[], seller: Seller) => string;
  closing: string;
}

function element(tag: string, text: string | undefined): string {
  return text === undefined ? '' : `<${tag}>${escapeUTF8(text)}</${tag}>`;
}

function googleItem(item: FeedItem): string {
  const [photo, ...morePhotos] = item.photos;
  const fields = [
    element('g:id', item.id),
    element('g:title', item.title),
    element('g:description', item.description),
    element('g:link', item.link),
    element('g:image_link', photo),
    ...morePhotos.map((url) => element('g:additional_image_link', url)),
    element('g:availability', item.isInStock ? 'in_stock' : 'out_of_stock'),
    element('g:price', item.price),
    element('g:sale_price', item.salePrice),
    element('g:sale_price_effective_date', item.saleDates),
    element('g:unit_pricing_measure', item.measure),
    element('g:brand', item.brand),
    item.gtin ? element('g:gtin', item.gtin) : element('g:identifier_exists', 'no'),
    element('g:product_type', item.category),
  ];
  return `<item>${fields.join('')}</item>\n`;
}

export const googleFeed: FeedFormat = {
  contentType: 'application/xml; charset=utf-8',
  opening: ({ name, siteUrl }) =>
    [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>',
      element('title', name) + element('link', siteUrl) + element('description', name),
      '',
    ].join('\n'),
  batch: (items) => items.map(googleItem).join(''),
  closing: '</channel></rss>\n',
};

const metaColumns: Record<string, (item: FeedItem, seller: Seller) => string | undefined> = {
  id: ({ id }) => id,
  title: ({ title }) => title,
  description: ({ description }) => description,
  availability: ({ isInStock }) => (isInStock ? 'in stock' : 'out of stock'),
  condition: () => 'new',
  price: ({ price }) => price,
  link: ({ link }) => link,
  image_link: ({ photos }) => photos[0],
  // Meta asks for one even for sand.
  brand: ({ brand }, seller) => brand ?? seller.name,
  additional_image_link: ({ photos }) => photos.slice(1).join(','),
  sale_price: ({ salePrice }) => salePrice,
  sale_price_effective_date: ({ saleDates }) => saleDates,
  gtin: ({ gtin }) => gtin,
  product_type: ({ category }) => category,
};

export const metaFeed: FeedFormat = {
  contentType: 'text/csv; charset=utf-8',
  opening: () => `${Object.keys(metaColumns).join(',')}\r\n`,
  batch(items, seller) {
    const rows = items.map((item) => Object.values(metaColumns).map((cell) => cell(item, seller)));
    return `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
  },
  closing: '',
};
