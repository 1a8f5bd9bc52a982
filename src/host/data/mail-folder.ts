import { join } from 'node:path';
import type { Mailer } from '#server/mail/mailer.ts';
import { writeWhole } from './data-folder.ts';

/** Stands in for Resend: each message becomes a text file, with its HTML part beside it. */
export function mailFolder(dataDir: string): Mailer {
  return {
    async send({ id, to, subject, text, html }) {
      const path = join(dataDir, 'mail', id);
      await writeWhole(`${path}.html`, html);
      await writeWhole(`${path}.txt`, `To: ${to.join(', ')}\nSubject: ${subject}\n\n${text}\n`);
    },
  };
}
