import { storedActor, type Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { auditEntries } from '#server/schema/audit.ts';
import type { AuditAction } from '../actions.ts';
import type { Detail } from '../details.ts';

/** Never a secret, a customer's personal data or free text that may hold some: entries stay for good. */
interface NewEntry {
  actor: Actor;
  action: AuditAction;
  /** A person is given by their customer id alone. A thing's name is kept, since it may be renamed or deleted. */
  subject?: { id?: string; name?: string };
  details?: Detail[];
}

async function insert(
  db: Database,
  { actor, action, subject, details = [] }: NewEntry,
): Promise<void> {
  await db.insert(auditEntries).values({
    ...storedActor(actor),
    action,
    details,
    subjectId: subject?.id,
    subjectName: subject?.name,
  });
}

/** Takes the change's own transaction, so that the two commit or roll back together. */
export async function recordChange(tx: Transaction, entry: NewEntry): Promise<void> {
  await insert(tx, entry);
}

/** The same, except that a save which made no difference leaves no entry. */
export async function recordEdit(
  tx: Transaction,
  entry: NewEntry & { details: Detail[] },
): Promise<void> {
  if (entry.details.length > 0) await insert(tx, entry);
}

/** Call it before answering, so that no personal data leaves without an entry. */
export async function recordExport(db: Database, entry: NewEntry): Promise<void> {
  await insert(db, entry);
}
