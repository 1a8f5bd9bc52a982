import { pagingFields, type Page } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';

/** Why a product that is in the shop is not in the feeds. The first that applies is given. */
export const omissions = {
  unpriced: 'Sem preço',
  noPhoto: 'Sem foto',
  badPhoto: 'Foto de outro site, em formato não aceito',
  minimum: 'Tem quantidade mínima, e o anúncio mostraria o preço de uma unidade',
} as const;

export type Omission = keyof typeof omissions;

export const feedReportQuerySchema = z.object({
  omission: z.enum(Object.keys(omissions) as Omission[]).optional(),
  ...pagingFields,
});

export interface FeedReport {
  googleUrl: string;
  metaUrl: string;
  listedCount: number;
  omittedCounts: Partial<Record<Omission, number>>;
  omitted: Page<{ id: string; reference: string; name: string; omission: Omission }>;
}
