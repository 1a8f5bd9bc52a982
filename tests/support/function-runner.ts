// Stands in for Netlify: routes by what its packer read from each function, and hands a function
// nothing but the request and the caller's address. /.netlify/functions/NAME calls one by name.

import { pathToFileURL } from 'node:url';
import { serve } from '@hono/node-server';

interface Entry {
  name: string;
  entry: string;
  routes: { literal?: string; expression?: string }[];
}

const table: Entry[] = JSON.parse(process.argv[2]);
const functions = await Promise.all(
  table.map(async (entry) => ({
    ...entry,
    handler: (await import(pathToFileURL(entry.entry).href)).default,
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

async function answer(request: Request) {
  const { handler } = functionFor(new URL(request.url).pathname);
  return (await handler(request, { ip: '127.0.0.1' })) ?? new Response(null, { status: 204 });
}

process.once('disconnect', () => process.exit());
serve(
  {
    fetch: answer,
    hostname: '127.0.0.1',
    port: Number(process.env.PORT),
    overrideGlobalObjects: false,
  },
  () => process.send?.('listening'),
);
