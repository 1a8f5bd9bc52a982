import type { backupAttempt } from '#server/schema/backups.ts';

type AttemptRow = typeof backupAttempt.$inferSelect;

export type AttemptReason = AttemptRow['reason'];
/** A restore makes its own backup on the spot, with no attempt on record. */
export type BackupReason = AttemptReason | 'restore';

export interface Attempt {
  reason: AttemptReason;
  state: AttemptRow['state'];
  startedAt: string;
}

export interface BackupCounts {
  products: number;
  orders: number;
  photos: number;
}

/** A backup that was written, read back and found whole. */
export interface KeptBackup extends BackupCounts {
  name: string;
  reason: BackupReason;
  createdAt: string;
  bytes: number;
  sha256: string;
  /** Shown by the shop, and not found in its photo store. */
  missingPhotos: number;
}

export type BackupTrouble = 'failed' | 'late' | 'uncopied' | 'missing_photos';

export interface BackupStatus {
  isOn: boolean;
  hasBucket: boolean;
  isRunning: boolean;
  trouble: BackupTrouble | null;
  /** The newest first. */
  backups: KeptBackup[];
}

/** Carries the proof that the password was given, with each piece of a download. */
export const TICKET_HEADER = 'download-ticket';
