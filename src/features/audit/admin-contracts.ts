import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';
import { auditAreas, type AuditAction, type AuditArea } from './actions.ts';
import type { Detail } from './details.ts';

/** The actor filter's value for what no signed-in person did. */
export const COMMAND_LINE = 'cli';

export const auditDayField = z.iso
  .date('Data inválida')
  .refine((day) => day >= '2000', 'Data inválida');

export const auditQuerySchema = z.object({
  /** In the name of the thing. */
  search: z.string().trim().max(100).optional(),
  area: z.enum(Object.keys(auditAreas) as AuditArea[]).optional(),
  actor: z.union([z.guid(), z.literal(COMMAND_LINE)]).optional(),
  /** Both days count, by the shop's clock. */
  from: auditDayField.optional(),
  to: auditDayField.optional(),
  ...pagingFields,
});

export type AuditQuery = z.output<typeof auditQuerySchema>;

export interface AuditEntry {
  id: number;
  createdAt: string;
  /** Null: the command line. */
  actorName: string | null;
  action: AuditAction;
  subjectId: string | null;
  subjectName: string | null;
  details: Detail[];
}
