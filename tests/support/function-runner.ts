// Stands in for Netlify's CDN and for Lambda. It routes by what the packer read from each function,
// and calls the runtime that the packer put into the zip, which builds the context, sets up Blobs and
// the purge token, and hands out events. /.netlify/functions/NAME calls a function by name.

import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

interface Entry {
  name: string;
  entry: string;
  invocationMode?: string;
  routes: { literal?: string; expression?: string }[];
}

/** What Netlify sends with every call, beside the request. */
export interface Grants {
  blobs: string;
  purgeAPIToken: string;
}

export interface Answered {
  path: string;
  isForCdn: boolean;
}

interface Prelude {
  statusCode: number;
  multiValueHeaders?: Record<string, string[]>;
}

function beginReply(outgoing: ServerResponse, { statusCode, multiValueHeaders = {} }: Prelude) {
  // Nobody hears a background function's reply.
  if (outgoing instanceof PassThrough) return outgoing;
  const answered: Answered = {
    path: outgoing.req.url ?? '',
    isForCdn: 'netlify-cdn-cache-control' in multiValueHeaders,
  };
  process.send?.(answered);
  // The rest are the runtime's reports to Netlify.
  const headers = Object.entries(multiValueHeaders).filter(([name]) => !name.startsWith('x-nf-'));
  return outgoing.writeHead(statusCode, Object.fromEntries(headers));
}

Object.assign(globalThis, {
  awslambda: {
    streamifyResponse: (handler: unknown) => handler,
    HttpResponseStream: { from: beginReply },
  },
});

const { table, grants }: { table: Entry[]; grants: Grants } = JSON.parse(process.argv[2]);
const functions = await Promise.all(
  table.map(async (entry) => ({
    ...entry,
    handler: (await import(pathToFileURL(entry.entry).href)).handler,
  })),
);

function functionFor(path: string) {
  const matching = functions.filter(({ routes }) =>
    routes.some(({ literal, expression }) =>
      expression ? new RegExp(expression).test(path) : literal === path,
    ),
  );
  return (
    functions.find(({ name }) => path === `/.netlify/functions/${name}`) ??
    matching.find(({ name }) => name !== 'ssr') ??
    matching[0]
  );
}

async function invoke(incoming: IncomingMessage, outgoing: ServerResponse) {
  const url = new URL(incoming.url ?? '', process.env.URL);
  const event = {
    ...grants,
    rawUrl: url.href,
    httpMethod: incoming.method,
    headers: {
      'x-nf-client-connection-ip': '127.0.0.1',
      'x-nf-deploy-context': 'production',
      'x-nf-request-id': crypto.randomUUID(),
      'x-nf-site-id': process.env.SITE_ID,
      ...incoming.headers,
    },
    body: (await buffer(incoming)).toString('base64'),
    isBase64Encoded: true,
  };
  const { handler, invocationMode } = functionFor(url.pathname);
  const lambda = { awsRequestId: crypto.randomUUID() };
  if (invocationMode !== 'background') return handler(event, outgoing, lambda);

  outgoing.writeHead(202).end();
  await handler(event, new PassThrough().resume(), lambda);
}

process.once('disconnect', () => process.exit());
createServer((incoming, outgoing) => {
  invoke(incoming, outgoing).catch((error: unknown) => {
    console.error(error);
    outgoing.destroy();
  });
}).listen(Number(new URL(process.env.URL ?? '').port), '127.0.0.1', () =>
  process.send?.('listening'),
);
