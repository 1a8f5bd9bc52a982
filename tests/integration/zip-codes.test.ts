import { Hono } from 'hono';
import { afterAll, expect, test } from 'vitest';
import { serveOnLoopback } from '#host/simulators/loopback-server.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

type Reply = () => Response | Promise<Response>;

const notFound: Reply = () => new Response('', { status: 404 });
let replies = { viaCep: notFound, brasilApi: notFound };
let calls = 0;
const services = await serveOnLoopback(
  new Hono()
    .use((_, next) => (calls++, next()))
    .get('/ws/:cep/json/', () => replies.viaCep())
    .get('/api/cep/v1/:cep', () => replies.brasilApi()),
);
afterAll(() => services.close());
const shop = await shopForThisFile({ VIACEP_API_URL: services.url, BRASILAPI_URL: services.url });

let nextZipCode = 30_000_000;
function lookUp(viaCep: Reply, brasilApi: Reply = notFound, zipCode = String(nextZipCode++)) {
  replies = { viaCep, brasilApi };
  return shop.visitor().get(`/api/delivery/zip-codes/${zipCode}`);
}

const locality = { street: 'Rua Ipê', neighborhood: 'Centro', city: 'Betim', state: 'MG' };
const fromViaCep = () =>
  Response.json({ logradouro: 'Rua Ipê', bairro: 'Centro', localidade: 'Betim', uf: 'MG' });

test('a CEP is looked up once, however it is typed', async () => {
  expect((await lookUp(fromViaCep, notFound, '32600000')).body).toEqual(locality);
  const callsBefore = calls;
  expect((await lookUp(notFound, notFound, '32.600-000')).body).toEqual(locality);
  expect(calls).toBe(callsBefore);
});

test('a town-wide CEP gives city and state alone', async () => {
  const answer = await lookUp(notFound, () =>
    Response.json({ ...locality, street: null, neighborhood: undefined }),
  );
  expect(answer.body).toEqual({ ...locality, street: '', neighborhood: '' });
});

test.each<[string, Reply]>([
  ['is gone', notFound],
  ['answers a page', () => new Response('<html>')],
  ['does not know the CEP', () => Response.json({ erro: true })],
  ['hangs', () => new Promise(() => {})],
])('BrasilAPI answers when ViaCEP %s', async (_, viaCep) => {
  expect((await lookUp(viaCep, () => Response.json(locality))).body).toEqual(locality);
});

test.each([true, 'true'])(
  'a CEP is unknown when ViaCEP says erro: %j and BrasilAPI has nothing',
  async (erro) => {
    expect((await lookUp(() => Response.json({ erro }))).body.error.code).toBe(
      'ZIP_CODE_NOT_FOUND',
    );
  },
);

test('an outage is not blamed on the CEP, and is not remembered', async () => {
  expect((await lookUp(notFound, notFound, '35000000')).body.error.code).toBe(
    'ZIP_CODE_UNAVAILABLE',
  );
  expect((await lookUp(fromViaCep, notFound, '35000000')).body).toEqual(locality);
});

test('one address gets 100 new CEPs an hour, and those already known after that', async () => {
  await shop.sql('delete from throttles');
  for (let count = 0; count < 100; count++) expect((await lookUp(fromViaCep)).status).toBe(200);
  const callsBefore = calls;
  expect((await lookUp(fromViaCep)).status).toBe(429);
  expect((await lookUp(notFound, notFound, String(nextZipCode - 2))).body).toEqual(locality);
  expect(calls).toBe(callsBefore);
});
