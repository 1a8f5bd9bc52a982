import { Hono, type HonoRequest } from 'hono';
import { ShopError } from '#server/errors.ts';
import { validate } from '#server/http/validate.ts';
import { feedQuerySchema, listQuerySchema } from '../contracts.ts';
import { apiKeyOnly, type KeyEnv } from './key-guard.ts';
import { readOrderFeed } from './order-feed.ts';
import { receiveList } from './receive-list.ts';

const UNNAMED = 'Lista do ERP';

async function bytesOf(request: HonoRequest): Promise<Uint8Array> {
  // A form's envelope would be read as rows of the list.
  if (/^multipart\//i.test(request.header('Content-Type') ?? '')) {
    const message = 'Envie o próprio arquivo no corpo, sem formulário: no curl, --data-binary.';
    throw new ShopError('INVALID_INPUT', { message });
  }
  return new Uint8Array(await request.arrayBuffer());
}

export const erpRoutes = new Hono<KeyEnv>()
  .post('/price-list', apiKeyOnly, validate('query', listQuerySchema), async (c) => {
    const file = { fileName: c.req.valid('query').name ?? UNNAMED, bytes: await bytesOf(c.req) };
    const receipt = await receiveList(c.env.shop.db, file, c.var.actor);
    return c.json(receipt, receipt.status === 'held' ? 202 : 200);
  })
  .get('/orders', apiKeyOnly, validate('query', feedQuerySchema), async (c) =>
    c.json(await readOrderFeed(c.env.shop.db, c.req.valid('query').after, c.var.actor)),
  );
