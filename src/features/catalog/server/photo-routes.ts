import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import * as z from '#lib/zod.ts';
import { ShopError } from '#server/errors.ts';
import { validate } from '#server/http/validate.ts';
import { downloadPhoto } from '#server/photos/download-photo.ts';
import { storePhoto } from '#server/photos/store-photo.ts';

const URL_RULE = 'Informe um endereço que comece com https://';

const photoAddressSchema = z.object({
  url: z
    .url({ protocol: /^https?$/, normalize: true, error: URL_RULE })
    .max(2000, 'Endereço longo demais'),
});

/** These store a photo and say where it is. Saving a product is what puts it in the shop. */
export const photoRoutes = new Hono<SignedInEnv>()
  .post('/', requires('catalog.manage'), async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    return c.json({ imageUrl: await storePhoto(c.env.shop, bytes) });
  })
  .post(
    '/from-url',
    requires('catalog.manage'),
    validate('json', photoAddressSchema),
    async (c) => {
      const { config } = c.env.shop;
      const { url } = c.req.valid('json');
      // Why it failed is not told: the answer must not map the network the server stands in.
      const bytes = await downloadPhoto(url, config.isOffline ? 'loopback' : 'public').catch(
        () => null,
      );
      if (!bytes && !url.startsWith('https:')) throw new ShopError('PHOTO_UNREACHABLE');
      return c.json({
        imageUrl: bytes ? await storePhoto(c.env.shop, bytes) : url,
        isExternal: !bytes,
      });
    },
  );
