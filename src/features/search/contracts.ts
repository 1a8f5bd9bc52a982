import * as z from '#lib/zod.ts';

const NAMES_RULE = 'Informe de 2 a 10 nomes, separados por vírgula.';

export const synonymSchema = z.object({
  names: z
    .array(z.string().trim().min(1, NAMES_RULE).max(60, 'Cada nome pode ter até 60 letras.'))
    .min(2, NAMES_RULE)
    .max(10, NAMES_RULE),
});

export interface SynonymGroup {
  id: string;
  names: string[];
}

export const missedSearchSchema = z.object({ search: z.string().trim().min(1).max(200) });

export interface MissedSearch {
  id: string;
  search: string;
  times: number;
  lastAt: Date;
}
