import { sql } from 'drizzle-orm';
import { boolean, check, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { isOneOf } from './columns.ts';

const reasons = ['daily', 'manual', 'migration'] as const;
/** `uncopied`: the backup is good, and its copy did not reach the bucket. */
const states = ['asked', 'running', 'done', 'uncopied', 'failed'] as const;

/**
 * One row: the latest try at a backup. The backups are listed where they are kept, but a failure is
 * noted here, since that place may be what failed. A newer release writes this row before it
 * migrates, so its columns must stay as they are.
 */
export const backupAttempt = pgTable(
  'backup_attempt',
  {
    isOnlyRow: boolean().primaryKey().default(true),
    reason: text({ enum: reasons }).notNull(),
    state: text({ enum: states }).notNull(),
    startedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    check('backup_attempt_is_one_row', sql`${table.isOnlyRow}`),
    check('backup_attempt_reason', isOneOf(table.reason, reasons)),
    check('backup_attempt_state', isOneOf(table.state, states)),
  ],
);
