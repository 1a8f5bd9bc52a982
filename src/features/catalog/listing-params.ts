import * as z from 'zod';
import { pagingFields } from '#lib/paging.ts';
import { productSorts } from './contracts.ts';

/** The value of the category filter that means no filter. */
export const ALL_CATEGORIES = 'all';

const MOST_CHARACTERS = 200;

const text = z
  .string()
  .transform((value) => value.replaceAll('\0', '').slice(0, MOST_CHARACTERS).toWellFormed().trim())
  .transform((value) => value || undefined)
  .optional();

/** An address is typed and shared by people, so what makes no sense in it is ignored. */
const schema = z.object({
  search: text,
  categoria: text.transform((value) => (value === ALL_CATEGORIES ? undefined : value)).optional(),
  subcategoria: text,
  marca: text,
  medida: text,
  cor: text,
  disponivel: z.literal('sim').optional().catch(undefined),
  sort: z.enum(productSorts).optional().catch(undefined),
  page: pagingFields.page.catch(1),
});

export type ListingParams = z.output<typeof schema>;

export const listingParamNames = schema.keyof().options;

export const traitParamNames = ['medida', 'cor', 'disponivel'] as const;

export function readListingParams(query: URLSearchParams): ListingParams {
  return schema.parse(Object.fromEntries(query));
}

/** One address for one list: parameters in a fixed order, and none that says nothing. */
export function listingHref(path: string, params: Partial<ListingParams>): string {
  const query = new URLSearchParams();
  for (const name of listingParamNames) {
    const value = params[name];
    if (value !== undefined && value !== 1) query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}
