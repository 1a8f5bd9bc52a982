import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { ShopError } from '#server/errors.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  approvalSchema,
  chunkSchema,
  exportPageSchema,
  headerSchema,
  newImportSchema,
  photoNamesSchema,
} from '../contracts.ts';
import { applyStaged, previewStaged } from './apply-import.ts';
import { recallChoices } from './choice-memory.ts';
import { exportPage } from './export-products.ts';
import { readImport } from './import-record.ts';
import { listImports } from './list-imports.ts';
import { findPhotoOwners } from './attach-photos.ts';
import { stageChunk, startStaging } from './staging.ts';
import { undoImport } from './undo-import.ts';

const importId = validateId('IMPORT_NOT_FOUND');

export const importRoutes = new Hono<SignedInEnv>()
  .get('/history', requires('catalog.import'), async (c) =>
    c.json({ items: await listImports(c.env.shop.db) }),
  )
  .get('/export', requires('catalog.import'), validate('query', exportPageSchema), async (c) =>
    c.json(await exportPage(c.env.shop.db, c.req.valid('query').after)),
  )
  .post(
    '/remembered-choices',
    requires('catalog.import'),
    validate('json', headerSchema),
    async (c) => c.json(await recallChoices(c.env.shop.db, c.req.valid('json').header)),
  )
  .post(
    '/photo-owners',
    requires('catalog.import'),
    validate('json', photoNamesSchema),
    async (c) =>
      c.json({ references: await findPhotoOwners(c.env.shop.db, c.req.valid('json').names) }),
  )
  .post('/runs', requires('catalog.import'), validate('json', newImportSchema), async (c) =>
    c.json(await startStaging(c.env.shop.db, c.req.valid('json'), c.var.actor), 201),
  )
  .post(
    '/runs/:id/chunks',
    requires('catalog.import'),
    importId,
    validate('json', chunkSchema),
    async (c) => {
      await stageChunk(c.env.shop.db, c.req.valid('param').id, c.req.valid('json'));
      return c.json({ isStaged: true });
    },
  )
  .get('/runs/:id/preview', requires('catalog.import'), importId, async (c) =>
    c.json(await previewStaged(c.env.shop.db, c.req.valid('param').id)),
  )
  .post(
    '/runs/:id/apply',
    requires('catalog.import'),
    importId,
    validate('json', approvalSchema),
    async (c) =>
      c.json(
        await applyStaged(
          c.env.shop.db,
          c.req.valid('param').id,
          c.req.valid('json').fingerprint,
          c.var.actor,
        ),
      ),
  )
  .get('/runs/:id/undo', requires('catalog.import'), importId, async (c) => {
    const { undoReport } = await readImport(c.env.shop.db, c.req.valid('param').id);
    if (!undoReport) throw new ShopError('NOT_FOUND');
    return c.json(undoReport);
  })
  .post('/runs/:id/undo', requires('catalog.import'), importId, async (c) =>
    c.json(await undoImport(c.env.shop.db, c.req.valid('param').id, c.var.actor)),
  );
