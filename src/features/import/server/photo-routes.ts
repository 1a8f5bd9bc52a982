import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { ShopError } from '#server/errors.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { storePhoto } from '#server/photos/store-photo.ts';
import type { Shop } from '#server/shop.ts';
import { photoBatchSchema } from '../contracts.ts';
import { attachPhotos, type StoredPhoto } from './attach-photos.ts';

/** No photo is begun after this, so that a slow batch is still answered within Netlify's minute. */
const STORING_MS = 35_000;

async function storeInTurn(
  shop: Shop,
  files: readonly File[],
  references: readonly string[][],
): Promise<(StoredPhoto | ShopError)[]> {
  const deadline = Date.now() + STORING_MS;
  const results: (StoredPhoto | ShopError)[] = [];
  for (const [at, file] of files.entries()) {
    if (Date.now() > deadline) break;
    try {
      const imageUrl = await storePhoto(shop, new Uint8Array(await file.arrayBuffer()));
      results.push({ imageUrl, references: references[at] ?? [] });
    } catch (error) {
      if (!(error instanceof ShopError)) throw error;
      results.push(error);
    }
  }
  return results;
}

/**
 * Answers with each photo's fault, or null for one that is now in the shop. A list shorter than
 * the batch means that time ran out, and the rest are to be sent again.
 */
export const importPhotoRoutes = new Hono<SignedInEnv>().post(
  '/:id',
  requires('catalog.import'),
  validateId('IMPORT_NOT_FOUND'),
  validate('form', photoBatchSchema),
  async (c) => {
    const form = c.req.valid('form');
    const results = await storeInTurn(c.env.shop, form['photos[]'], form.references);
    const stored = results.flatMap((result) => (result instanceof ShopError ? [] : result));
    const attached = await attachPhotos(
      c.env.shop.db,
      c.req.valid('param').id,
      stored,
      c.var.actor,
    );

    const faults = results.map((result) => {
      if (result instanceof ShopError) return result.message;
      return attached.includes(result.imageUrl) ? null : 'O produto não existe mais.';
    });
    return c.json({ faults });
  },
);
