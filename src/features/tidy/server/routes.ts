import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  correctionSchema,
  groupQuerySchema,
  groupTickSchema,
  memberQuerySchema,
  productChoiceSchema,
} from '../contracts.ts';
import { applyReview } from './apply-review.ts';
import { listGroups, listMembers } from './list-groups.ts';
import { openReview, requireReview } from './open-review.ts';
import { chooseProduct, correctGroup, inReview, tickGroups } from './record-choices.ts';
import { summariseReview } from './summarise-review.ts';

const guard = requires('catalog.import');
const reviewId = validateId('NOT_FOUND');

export const tidyRoutes = new Hono<SignedInEnv>()
  .post('/', guard, async (c) => c.json(await c.env.shop.db.transaction(openReview)))
  .get('/:id', guard, reviewId, async (c) => {
    await requireReview(c.env.shop.db, c.req.valid('param').id);
    return c.json(await summariseReview(c.env.shop.db));
  })
  .get('/:id/groups', guard, reviewId, validate('query', groupQuerySchema), async (c) => {
    await requireReview(c.env.shop.db, c.req.valid('param').id);
    return c.json(await listGroups(c.env.shop.db, c.req.valid('query')));
  })
  .get('/:id/members', guard, reviewId, validate('query', memberQuerySchema), async (c) => {
    await requireReview(c.env.shop.db, c.req.valid('param').id);
    return c.json(await listMembers(c.env.shop.db, c.req.valid('query')));
  })
  .post('/:id/ticks', guard, reviewId, validate('json', groupTickSchema), async (c) => {
    await inReview(c.env.shop.db, c.req.valid('param').id, (tx) =>
      tickGroups(tx, c.req.valid('json')),
    );
    return c.json({ isSaved: true });
  })
  .post('/:id/corrections', guard, reviewId, validate('json', correctionSchema), async (c) => {
    await inReview(c.env.shop.db, c.req.valid('param').id, (tx) =>
      correctGroup(tx, c.req.valid('json')),
    );
    return c.json({ isSaved: true });
  })
  .post('/:id/members', guard, reviewId, validate('json', productChoiceSchema), async (c) => {
    await inReview(c.env.shop.db, c.req.valid('param').id, (tx) =>
      chooseProduct(tx, c.req.valid('json')),
    );
    return c.json({ isSaved: true });
  })
  .post('/:id/apply', guard, reviewId, async (c) =>
    c.json(await applyReview(c.env.shop.db, c.req.valid('param').id, c.var.actor)),
  );
