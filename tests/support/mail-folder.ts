import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The recovery links that a shop without Resend has written for this address, oldest first. */
export function recoveryLinksFor({ dataDir }: { dataDir: string }, email: string) {
  const folder = join(dataDir, 'mail');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .filter((mail) => mail.startsWith(`To: ${email}\n`))
    .flatMap((mail) => /\S+\/auth\/nova-senha#\S+/.exec(mail) ?? []);
}
