import { Hono } from 'hono';
import { serveOnLoopback } from '#host/simulators/loopback-server.ts';

const KEY = 're_teste';

interface Message {
  from: string;
  to: string[];
  reply_to?: string;
  subject: string;
  text: string;
  html: string;
}

/** Resend, except that it delivers a repeated idempotency key again, so that a test sees repeats. */
export async function startResend() {
  const attempts: { key: string | undefined; message: Message; isAccepted: boolean }[] = [];
  const scripted: (() => Response)[] = [];

  const app = new Hono().post('/emails', async (c) => {
    if (c.req.header('Authorization') !== `Bearer ${KEY}`) return c.json({}, 401);
    const message = await c.req.json<Message>();
    const refusal = scripted.shift()?.();
    attempts.push({ key: c.req.header('Idempotency-Key'), message, isAccepted: !refusal });
    return refusal ?? c.json({ id: crypto.randomUUID() });
  });
  const { url, close } = await serveOnLoopback(app);
  const attemptsTo = (email: string) =>
    attempts.filter(({ message }) => message.to.includes(email));

  return {
    /** Give these to the shop. */
    variables: {
      RESEND_API_KEY: KEY,
      RESEND_API_URL: url,
      MAIL_FROM: 'Loja <pedidos@loja.example>',
    },
    attemptsTo,
    inboxOf: (email: string) =>
      attemptsTo(email).flatMap(({ message, isAccepted }) => (isAccepted ? [message] : [])),
    refuseOnce: (status: number, headers: Record<string, string> = {}, error = {}) =>
      scripted.push(() => Response.json({ statusCode: status, ...error }, { status, headers })),
    stop: close,
  };
}
