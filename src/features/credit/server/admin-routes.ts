import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { setCreditTerms } from '#features/customers/server/set-credit-terms.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import {
  accountPaymentSchema,
  accountsQuerySchema,
  creditTermsSchema,
  statementQuerySchema,
} from '../admin-contracts.ts';
import { listAccounts } from './list-accounts.ts';
import { payAccount } from './pay-account.ts';
import { readStatement } from './read-statement.ts';

const reads = requires('customers.manage');
const customerId = validateId('CUSTOMER_NOT_FOUND');

/** `:id` is the customer's. A change answers with their statement. */
export const adminCreditRoutes = new Hono<SignedInEnv>()
  .get('/', reads, validate('query', accountsQuerySchema), async (c) =>
    c.json(await listAccounts(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/:id', reads, customerId, validate('query', statementQuerySchema), async (c) =>
    c.json(await readStatement(c.env.shop.db, c.req.valid('param').id, c.req.valid('query').from)),
  )
  .put(
    '/:id',
    requires('credit.manage'),
    customerId,
    validate('json', creditTermsSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      await setCreditTerms(c.env.shop.db, id, c.req.valid('json'), c.var.actor);
      return c.json(await readStatement(c.env.shop.db, id));
    },
  )
  .post(
    '/:id/payments',
    requires('money.receive'),
    customerId,
    idempotent,
    validate('json', accountPaymentSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const idempotencyKey = c.req.valid('header')['idempotency-key'];
      await payAccount(c.env.shop.db, id, { ...c.req.valid('json'), idempotencyKey }, c.var.actor);
      return c.json(await readStatement(c.env.shop.db, id));
    },
  );
