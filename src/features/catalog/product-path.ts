import { slugify } from '#lib/text.ts';
import { shownName, type ProductNames } from './shown-name.ts';

const MOST_SLUG_CHARACTERS = 70;

/** Of the id. Two of 50,000 products share so many once in 200,000 shops. */
const CODE_DIGITS = 12;
const endsInCode = new RegExp(`^[a-z0-9-]+-([0-9a-f]{${CODE_DIGITS}})$`);

function slugOf(name: string): string {
  const slug = slugify(name) || 'produto';
  if (slug.length <= MOST_SLUG_CHARACTERS) return slug;
  return slug.slice(0, MOST_SLUG_CHARACTERS).replace(/-[^-]*$/, '');
}

/** `/produto/cimento-cp-ii-50kg-3f9a1c2e7b41`. The code finds it, so a link outlives a new name. */
export function productPath(product: ProductNames & { id: string }): string {
  const code = product.id.replaceAll('-', '').slice(0, CODE_DIGITS);
  return `/produto/${slugOf(shownName(product))}-${code}`;
}

/** The lowest and highest id that the last part of a readable address can mean. */
export function idRangeIn(segment: string): { from: string; to: string } | null {
  const code = endsInCode.exec(segment)?.[1];
  return code ? { from: code.padEnd(32, '0'), to: code.padEnd(32, 'f') } : null;
}
