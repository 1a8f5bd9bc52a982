import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import type { Transaction } from '#server/database/database.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  candidateQuerySchema,
  familyEditSchema,
  familyQuerySchema,
  membersSchema,
  newFamilySchema,
} from '../families/contracts.ts';
import { findFamilyCandidates, listFamilies, readAdminFamily } from './family-queries.ts';
import { addMembers, createFamily, removeMembers, renameFamily } from './manage-families.ts';

const manager = requires('catalog.manage');
const familyId = validateId('FAMILY_NOT_FOUND');
const members = validate('json', membersSchema);

type OnRemoved = (tx: Transaction, productIds: string[]) => Promise<void>;

/** `onRemoved` belongs to Arrumar catálogo, whose server code this feature may not import. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the API client reads Hono's inferred type
export const adminFamilyRoutes = (onRemoved: OnRemoved) =>
  new Hono<SignedInEnv>()
    .get('/', manager, validate('query', familyQuerySchema), async (c) =>
      c.json(await listFamilies(c.env.shop.db, c.req.valid('query'))),
    )
    .get('/candidates', manager, validate('query', candidateQuerySchema), async (c) =>
      c.json(await findFamilyCandidates(c.env.shop.db, c.req.valid('query').search)),
    )
    .get('/:id', manager, familyId, async (c) =>
      c.json(await readAdminFamily(c.env.shop.db, c.req.valid('param').id)),
    )
    .post('/', manager, validate('json', newFamilySchema), async (c) => {
      const id = await createOnce(c, (tx) => createFamily(tx, c.req.valid('json'), c.var.actor));
      return c.json({ id }, 201);
    })
    .put('/:id', manager, familyId, validate('json', familyEditSchema), async (c) => {
      const { id } = c.req.valid('param');
      await c.env.shop.db.transaction((tx) =>
        renameFamily(tx, id, c.req.valid('json'), c.var.actor),
      );
      return c.json({ id });
    })
    .post('/:id/members', manager, familyId, members, async (c) => {
      const [{ id }, { productIds }] = [c.req.valid('param'), c.req.valid('json')];
      const moved = await c.env.shop.db.transaction((tx) =>
        addMembers(tx, id, productIds, c.var.actor),
      );
      return c.json({ moved });
    })
    .delete('/:id/members', manager, familyId, members, async (c) => {
      const [{ id }, { productIds }] = [c.req.valid('param'), c.req.valid('json')];
      const moved = await c.env.shop.db.transaction(async (tx) => {
        const count = await removeMembers(tx, id, productIds, c.var.actor);
        await onRemoved(tx, productIds);
        return count;
      });
      return c.json({ moved });
    });
