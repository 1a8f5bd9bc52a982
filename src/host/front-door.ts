import { createServer, type RequestListener } from 'node:http';
import type { Environment } from '#server/environment.ts';
import { SetupError } from '#server/setup-error.ts';
import { closeServer, errorCodeOf, listen } from './listen.ts';

export interface FrontDoor {
  /** Until this is called, every request is told to come back shortly. */
  open: (handle: RequestListener) => void;
  close: () => Promise<void>;
}

const stillStarting: RequestListener = (_, outgoing) => {
  outgoing.writeHead(503, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Retry-After': '2',
    Refresh: '2',
  });
  outgoing.end('A loja está iniciando. Aguarde um instante.');
};

function explain(error: unknown, { HOST, PORT }: Environment): string {
  const code = errorCodeOf(error);
  if (code === 'EADDRINUSE')
    return `Port ${PORT} is in use; stop what is using it, or set another PORT.`;
  if (code === 'EACCES') return `You may not listen on port ${PORT}; set a PORT above 1023.`;
  return `HOST must be an address of this machine, and ${HOST} is not.`;
}

/** Takes the port before the slow work begins, so that a busy one is reported at once. */
export async function takePort(environment: Environment): Promise<FrontDoor> {
  let handle = stillStarting;
  const server = createServer((incoming, outgoing) => handle(incoming, outgoing));
  // Longer than any proxy's, so that the proxy never reuses a connection we have just closed.
  server.keepAliveTimeout = 65_000;
  try {
    await listen(server, environment.PORT, environment.HOST);
  } catch (cause) {
    throw new SetupError(explain(cause, environment), { cause });
  }

  return {
    open: (listener) => (handle = listener),
    close: async () => {
      if (server.listening) await closeServer(server);
    },
  };
}
