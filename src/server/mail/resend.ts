import * as z from 'zod';
import type { Environment } from '../environment.ts';
import type { SenderFault } from '../schema/mail.ts';
import { MailRefused, type Mailer } from './mailer.ts';
import { isWellFormedSender } from './sender.ts';

const RESEND_API_URL = 'https://api.resend.com';
const TIMEOUT_MS = 8000;
const LONGEST_PAUSE_SECONDS = 24 * 60 * 60;

const errorSchema = z.object({ name: z.string().catch(''), message: z.string().catch('') });
type ResendError = z.output<typeof errorSchema>;

const isMalformed = (status: number): boolean => status === 400 || status === 422;

function senderFaultIn(
  status: number,
  { name, message }: ResendError,
  from: string,
): SenderFault | undefined {
  if (name.includes('quota')) return 'quota';
  if (status === 401 || name.includes('api_key') || /API key/i.test(message)) return 'key';
  if (status === 403) return 'domain';
  const blamesSender = name.includes('from_address') || /\bfrom\W* (field|address)/i.test(message);
  return isMalformed(status) && (blamesSender || !isWellFormedSender(from)) ? 'address' : undefined;
}

/** Only a message that is itself malformed is final: the rest can still be put right. */
async function refusalIn(response: Response, from: string): Promise<MailRefused> {
  const { status, headers } = response;
  const error = errorSchema
    .catch({ name: '', message: '' })
    .parse(await response.json().catch(() => null));
  const senderFault = senderFaultIn(status, error, from);
  const seconds = Number(headers.get('Retry-After'));
  return new MailRefused(`Resend answered ${status}.`, {
    isFinal: isMalformed(status) && !senderFault,
    senderFault,
    explanation: `${status} ${error.message.slice(0, 300)}`.trim(),
    retryAfterSeconds: seconds > 0 ? Math.min(seconds, LONGEST_PAUSE_SECONDS) : undefined,
  });
}

/** Null without a key and a sender, or when reaching Resend would break `OFFLINE`. */
export function configuredResend(environment: Environment): Mailer | null {
  const { RESEND_API_KEY: key, RESEND_API_URL: ownUrl, MAIL_FROM: from } = environment;
  if (!key || !from || (environment.OFFLINE === '1' && !ownUrl)) return null;

  return {
    from,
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
      if (!response.ok) throw await refusalIn(response, from);
      await response.arrayBuffer();
    },
  };
}
