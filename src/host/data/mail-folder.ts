import { join } from 'node:path';
import type { Mailer } from '#server/mail/mailer.ts';
import { writeWhole } from './data-folder.ts';

/** Stands in for Resend: each message becomes a text file that anyone can read. */
export function mailFolder(dataDir: string): Mailer {
  return {
    send: ({ id, to, subject, text }) =>
      writeWhole(join(dataDir, 'mail', `${id}.txt`), `To: ${to}\nSubject: ${subject}\n\n${text}\n`),
  };
}
