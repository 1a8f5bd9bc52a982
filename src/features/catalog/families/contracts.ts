import { searchField } from '#features/search/contracts.ts';
import { requiredText } from '#lib/fields.ts';
import { pagingFields } from '#lib/paging.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';
import type { ProductNames } from '../shown-name.ts';

export const MOST_FAMILY_CHARACTERS = 500;
const MOST_AT_ONCE = 1000;

const name = requiredText(1, 'Informe o nome da família', MOST_FAMILY_CHARACTERS);
const productIds = z
  .array(z.guid().toLowerCase())
  .max(MOST_AT_ONCE, 'Escolha até 1.000 produtos de cada vez');

export const newFamilySchema = z.object({
  name,
  productIds: productIds.refine((ids) => new Set(ids).size > 1, 'Escolha pelo menos dois produtos'),
});
export const familyEditSchema = z.object({ name, seen: seenField });
export const membersSchema = z.object({ productIds: productIds.min(1, 'Escolha um produto') });

export const familyQuerySchema = z.object({
  search: searchField.optional(),
  productId: z.guid().optional(),
  ...pagingFields,
});
export const candidateQuerySchema = z.object({ search: searchField.optional() });

export interface ListedFamily {
  id: string;
  name: string;
  /** Archived products are left out. */
  memberCount: number;
}

/** A product, as the owner sees it when arranging families. */
export interface FamilyProduct extends ProductNames {
  id: string;
  reference: string;
  priceCents: number | null;
  isActive: boolean;
  familyId: string | null;
  familyName: string | null;
}

export interface AdminFamily {
  id: string;
  name: string;
  /** `label` is what shoppers choose it by. Null: they have no such choice. */
  members: (FamilyProduct & { label: string | null })[];
}
