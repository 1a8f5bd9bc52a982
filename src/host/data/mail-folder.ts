import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mailer, MailTraces } from '#server/mail/mailer.ts';
import { readIfPresent, writeWhole } from './data-folder.ts';

/** Every letter about an order links to it, the shop's own copies too. */
function bearsTrace(message: string, { addresses, orderIds }: MailTraces): boolean {
  return (
    addresses.some((address) => message.startsWith(`To: ${address}\n`)) ||
    orderIds.some((id) => message.includes(id))
  );
}

/** Stands in for Resend: each message becomes a text file, with its HTML part beside it. */
export function mailFolder(dataDir: string): Mailer {
  const folder = join(dataDir, 'mail');
  return {
    async send({ id, to, subject, text, html }) {
      const path = join(folder, id);
      await writeWhole(`${path}.html`, html);
      await writeWhole(`${path}.txt`, `To: ${to.join(', ')}\nSubject: ${subject}\n\n${text}\n`);
    },

    async erase(traces) {
      const names = existsSync(folder) ? await readdir(folder) : [];
      for (const name of names.filter((file) => file.endsWith('.txt'))) {
        const path = join(folder, name);
        // Another erasure may have removed it since the folder was listed.
        const message = await readIfPresent(path);
        if (!message || !bearsTrace(message.toString(), traces)) continue;
        await rm(path.replace(/txt$/, 'html'), { force: true });
        await rm(path, { force: true });
      }
    },
  };
}
