import { requiredText } from '#lib/fields.ts';
import { seenField } from '#lib/seen-field.ts';
import { slugify } from '#lib/text.ts';
import * as z from '#lib/zod.ts';
import type { Category } from './contracts.ts';

export const MOST_CATEGORY_CHARACTERS = 120;

export const categoryIdField = z.guid('Escolha uma categoria').toLowerCase();

export const categorySchema = z.object({
  name: requiredText(1, 'Informe o nome da categoria', MOST_CATEGORY_CHARACTERS).refine(
    (name) => slugify(name) !== '',
    'O nome precisa ter uma letra ou um número',
  ),
  parentId: categoryIdField.nullable(),
});

export const categoryEditSchema = categorySchema.extend({ seen: seenField });

export const categoryMergeSchema = z.object({ destinationId: categoryIdField });

export const categoryDeletionSchema = z.object({ destinationId: categoryIdField.nullable() });

export type CategoryFields = z.output<typeof categorySchema>;

export interface AdminCategory extends Category {
  parentId: string | null;
}
