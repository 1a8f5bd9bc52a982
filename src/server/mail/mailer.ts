import type { SenderFault } from '../schema/mail.ts';

export interface Mail {
  /** The same for every attempt at one message, so that a retry cannot deliver it twice. */
  id: string;
  to: string[];
  replyTo?: string | undefined;
  subject: string;
  text: string;
  html: string;
}

export interface MailTraces {
  addresses: readonly string[];
  orderIds: readonly string[];
}

export interface Mailer {
  /** The sender. Left out by a mailer that delivers nothing. */
  from?: string;
  /** Throws when the message was not accepted. */
  send: (mail: Mail) => Promise<void>;
  /** For a mailer that keeps copies: deletes those sent to these addresses or about these orders. */
  erase?: (traces: MailTraces) => Promise<void>;
}

interface Advice {
  /** The service will never take this message. */
  isFinal?: boolean;
  /** It may take the message once the owner has put this right. */
  senderFault?: SenderFault | undefined;
  /** In the service's words, which may name a recipient and so stay out of the log. */
  explanation?: string;
  /** The service takes no message at all for this long. */
  retryAfterSeconds?: number | undefined;
}

export class MailRefused extends Error {
  readonly advice: Advice;

  constructor(message: string, advice: Advice) {
    super(message);
    this.advice = advice;
  }
}
