import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { readDeliveryModes } from '#features/delivery/server/delivery-terms.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { pageEditSchema, pagePreviewSchema } from '../admin-contracts.ts';
import { wordedFor } from '../pickup-wording.ts';
import { fillPlaceholders } from '../placeholders.ts';
import { editPage, listPages } from './edit-page.ts';

export const adminPageRoutes = new Hono<SignedInEnv>()
  .get('/', requires('settings.manage'), async (c) =>
    c.json({ items: await listPages(c.env.shop.db) }),
  )
  .post('/preview', requires('settings.manage'), validate('json', pagePreviewSchema), async (c) => {
    const { title, content } = c.req.valid('json');
    const values = await readPublicSettings(c.env.shop.db);
    const { hasDelivery } = await readDeliveryModes(c.env.shop.db);
    // Loaded here, so that no other admin request waits for the Markdown parser.
    const { renderMarkdown } = await import('./render-markdown.ts');
    return c.json({
      title: fillPlaceholders(title, values),
      html: await renderMarkdown(wordedFor(hasDelivery, content), values),
    });
  })
  .patch(
    '/:id',
    requires('settings.manage'),
    validateId('NOT_FOUND'),
    validate('json', pageEditSchema),
    async (c) =>
      c.json(
        await editPage(c.env.shop.db, c.req.valid('param').id, c.req.valid('json'), c.var.actor),
      ),
  );
