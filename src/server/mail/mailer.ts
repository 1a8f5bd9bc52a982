export interface Mail {
  /** The same for every attempt at one message, so that a retry cannot deliver it twice. */
  id: string;
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  /** Throws when the message was not accepted. */
  send: (mail: Mail) => Promise<void>;
}
