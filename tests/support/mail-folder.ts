import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Folder {
  dataDir: string;
}

/** What a shop without Resend has written for this address, oldest first. */
export function mailFor({ dataDir }: Folder, email: string) {
  const folder = join(dataDir, 'mail');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .filter((mail) => mail.startsWith(`To: ${email}\n`));
}

export function recoveryLinksFor(shop: Folder, email: string) {
  return mailFor(shop, email).flatMap((mail) => /\S+\/auth\/nova-senha#\S+/.exec(mail) ?? []);
}

/** Without the shop's name. */
export function subjectsFor(shop: Folder, email: string) {
  return mailFor(shop, email).map((mail) => /^Subject: (.*) \|/m.exec(mail)?.[1]);
}
