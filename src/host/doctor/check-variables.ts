import type { Environment } from '#server/environment.ts';
import { isWellFormedSender } from '#server/mail/sender.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import { advice, finding, problem, type Finding } from './finding.ts';

const NO_HANDLE = 'There is no InfiniteTag in Configurações or INFINITEPAY_HANDLE';

function checkAddress(environment: Environment, isForNetlify: boolean): Finding {
  if (isForNetlify && !environment.SITE_URL) {
    return advice(
      "The shop will use the site's main address; give it as SITE_URL to check it here.",
    );
  }
  const siteUrl = siteUrlOf(environment);
  if (isLoopback(siteUrl)) {
    const text = `SITE_URL is ${siteUrl}, which neither shoppers nor InfinitePay's webhook can reach.`;
    return environment.INFINITEPAY_HANDLE ? problem(text) : advice(text);
  }
  return finding(
    siteUrl.startsWith('https:'),
    `The shop's address is ${siteUrl}.`,
    problem('SITE_URL is not https, so passwords would travel in the clear.'),
  );
}

function checkHandle(environment: Environment, isForNetlify: boolean): Finding {
  const { INFINITEPAY_HANDLE: handle, INFINITEPAY_API_URL, OFFLINE } = environment;
  const isPublic = isForNetlify || !isLoopback(siteUrlOf(environment));
  if (!handle) {
    return isPublic
      ? problem(`${NO_HANDLE}, so nobody can order.`)
      : advice(`${NO_HANDLE}, so payment is simulated.`);
  }
  return finding(
    OFFLINE !== '1' || INFINITEPAY_API_URL !== undefined,
    `Payments go to $${handle}.`,
    (isPublic ? problem : advice)(`OFFLINE is 1, so no payment reaches $${handle}.`),
  );
}

function checkMail({ RESEND_API_KEY, MAIL_FROM }: Environment): Finding {
  if (!RESEND_API_KEY || !MAIL_FROM) {
    return advice(
      'RESEND_API_KEY and MAIL_FROM are not both set, so no customer gets e-mail or can recover a password.',
    );
  }
  return finding(
    isWellFormedSender(MAIL_FROM),
    'E-mail is set up to go through Resend.',
    problem(
      'MAIL_FROM is malformed, so Resend will refuse every e-mail; write it as: Loja <pedidos@loja.example>',
    ),
  );
}

function checkBucket(environment: Environment): Finding {
  const { BACKUP_BUCKET_URL: url, BACKUP_BUCKET_KEY_ID, BACKUP_BUCKET_SECRET } = environment;
  if (environment.BACKUPS === '0') return advice('BACKUPS is 0, so the shop makes none by itself.');
  if (!url) return advice('BACKUP_BUCKET_URL is not set, so backups stay where the shop is.');
  return finding(
    Boolean(BACKUP_BUCKET_KEY_ID && BACKUP_BUCKET_SECRET),
    'A bucket is set for copies of the backups.',
    problem(
      'BACKUP_BUCKET_KEY_ID and BACKUP_BUCKET_SECRET are not both set, so no backup is copied.',
    ),
  );
}

function checkForNetlify({ DATABASE_URL, AUTH_SECRET }: Environment): Finding[] {
  return [
    finding(
      /\.neon\.tech\b/.test(DATABASE_URL ?? ''),
      'The database is on Neon.',
      problem("DATABASE_URL must be a Neon database: Netlify's functions use Neon's driver."),
    ),
    finding(
      AUTH_SECRET !== undefined,
      'AUTH_SECRET is set.',
      problem('AUTH_SECRET is not set; make one with: openssl rand -base64 32'),
    ),
  ];
}

function checkForOwnServer(environment: Environment): Finding[] {
  const findings = [
    finding(
      environment.DATABASE_URL !== undefined,
      'The database is a Postgres server.',
      advice('The embedded database runs one query at a time; for a busy shop, set DATABASE_URL.'),
    ),
  ];
  if (siteUrlOf(environment).startsWith('https:') && !environment.TRUSTED_PROXY) {
    findings.push(
      advice(
        "TRUSTED_PROXY is not set, so every shopper shares the proxy's limits on logins and sign-ups.",
      ),
    );
  }
  return findings;
}

export function checkVariables(environment: Environment, isForNetlify: boolean): Finding[] {
  return [
    checkAddress(environment, isForNetlify),
    checkHandle(environment, isForNetlify),
    checkMail(environment),
    checkBucket(environment),
    ...(isForNetlify ? checkForNetlify(environment) : checkForOwnServer(environment)),
    ...(environment.OFFLINE === '1'
      ? [advice('OFFLINE is 1, so no real service is used or checked.')]
      : []),
  ];
}
