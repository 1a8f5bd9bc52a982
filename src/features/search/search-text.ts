import { fold } from '#lib/text.ts';

const MOST_QUERY_WORDS = 12;

interface Searchable {
  name: string;
  reference: string;
  brand: string | null;
  barcode: string | null;
}

/** What a product is found by. */
export function searchTextOf({ name, reference, brand, barcode }: Searchable): string {
  return fold([name, reference, brand, barcode].join(' '));
}

/** A product matches when its search text contains every one of these. */
export function queryWords(query: string): string[] {
  return fold(query).split(' ').filter(Boolean).slice(0, MOST_QUERY_WORDS);
}
