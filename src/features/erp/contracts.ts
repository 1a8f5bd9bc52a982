import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';

export const newKeySchema = z.object({ name: requiredText(1, 'Dê um nome à chave', 80) });

export const listQuerySchema = z.object({
  /** What the history calls the file. */
  name: requiredText(1, 'O nome do arquivo está em branco', 255).optional(),
});

export const UNKNOWN_CURSOR =
  'Este "after" não veio desta loja. Envie o último "next" recebido, ou nenhum para recomeçar.';

export const feedQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{0,16}$/, UNKNOWN_CURSOR)
    .default('')
    .transform(Number),
});
