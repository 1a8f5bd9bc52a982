import type { Environment } from '../environment.ts';
import type { Mailer } from './mailer.ts';

const RESEND_API_URL = 'https://api.resend.com';
const TIMEOUT_MS = 8000;

/** Null without a key and a sender, or when reaching Resend would break `OFFLINE`. */
export function configuredResend(environment: Environment): Mailer | null {
  const { RESEND_API_KEY: key, RESEND_API_URL: ownUrl, MAIL_FROM: from } = environment;
  if (!key || !from || (environment.OFFLINE === '1' && !ownUrl)) return null;

  return {
    async send({ id, to, ...content }) {
      const response = await fetch(`${ownUrl ?? RESEND_API_URL}/emails`, {
        method: 'POST',
        headers: {
          Authorization: `Bearer ${key}`,
          'Content-Type': 'application/json',
          'Idempotency-Key': id,
          'User-Agent': 'alicerce',
        },
        body: JSON.stringify({ from, to: [to], ...content }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`Resend answered ${response.status}.`);
    },
  };
}
