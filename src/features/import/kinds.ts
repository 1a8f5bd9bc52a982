import type { AuditAction } from '#features/audit/actions.ts';
import type { imports } from '#server/schema/imports.ts';

export type ImportKind = (typeof imports.$inferSelect)['kind'];

interface KindTraits {
  applied: AuditAction;
  undone: AuditAction;
  /** Feminine, as the sentences around it expect. */
  noun: string;
}

/** What changes many products at once. All are previewed, journalled and undone by the same code. */
export const IMPORT_KINDS: Record<ImportKind, KindTraits> = {
  file: { applied: 'import.applied', undone: 'import.undone', noun: 'importação' },
  tidy: { applied: 'tidy.applied', undone: 'tidy.undone', noun: 'arrumação' },
  bulk: { applied: 'bulk.applied', undone: 'bulk.undone', noun: 'alteração' },
};
