import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import type { PageKey } from './starting-pages.ts';

const MOST_CHARACTERS = 50_000;

const content = requiredText(0, 'Texto inválido', MOST_CHARACTERS);

const pageTextsSchema = z.strictObject({
  title: requiredText(1, 'Informe o título', 120),
  metaDescription: requiredText(0, 'Texto inválido', 300),
  content,
});

export const pageTextFields = pageTextsSchema.keyof().options;

export type PageTexts = z.output<typeof pageTextsSchema>;

export const pageTextLabels: Record<keyof PageTexts, string> = {
  title: 'Título',
  metaDescription: 'Meta descrição',
  content: 'Conteúdo (Markdown)',
};

export const pageEditSchema = z.object({
  changes: pageTextsSchema.partial(),
  seen: z.partialRecord(z.enum(pageTextFields), z.string().max(MOST_CHARACTERS)),
});

export const pagePreviewSchema = z.object({ title: z.string().max(1000), content });

export interface AdminPage extends PageTexts {
  id: string;
  pageKey: PageKey;
  /** Grows with each save. The public page carries it too, which shows when a save is live. */
  revision: number;
}
