import type { Environment } from '../environment.ts';
import { MailRefused, type Mailer } from './mailer.ts';

const RESEND_API_URL = 'https://api.resend.com';
const TIMEOUT_MS = 8000;
const LONGEST_PAUSE_SECONDS = 24 * 60 * 60;

/** Only a malformed message is final: a bad key or an unverified domain can still be put right. */
function refusalIn({ status, headers }: Response): MailRefused {
  const seconds = Number(headers.get('Retry-After'));
  return new MailRefused(`Resend answered ${status}.`, {
    isFinal: status === 400 || status === 422,
    retryAfterSeconds: seconds > 0 ? Math.min(seconds, LONGEST_PAUSE_SECONDS) : undefined,
  });
}

/** Null without a key and a sender, or when reaching Resend would break `OFFLINE`. */
export function configuredResend(environment: Environment): Mailer | null {
  const { RESEND_API_KEY: key, RESEND_API_URL: ownUrl, MAIL_FROM: from } = environment;
  if (!key || !from || (environment.OFFLINE === '1' && !ownUrl)) return null;

  return {
    async send({ id, replyTo, ...content }) {
      const response = await fetch(`${ownUrl ?? RESEND_API_URL}/emails`, {
        method: 'POST',
        headers: {
          Authorization: `Bearer ${key}`,
          'Content-Type': 'application/json',
          'Idempotency-Key': id,
          'User-Agent': 'alicerce',
        },
        body: JSON.stringify({ from, reply_to: replyTo, ...content }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.arrayBuffer();
      if (!response.ok) throw refusalIn(response);
    },
  };
}
