import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { readCredit } from '#features/orders/server/charge-to-account.ts';
import { readStatement } from './read-statement.ts';

/** Served under the account's own path. */
export const statementRoutes = new Hono<SignedInEnv>()
  .get('/credit', signedInOnly, async (c) =>
    c.json(await readCredit(c.env.shop.db, c.var.viewer.customerId)),
  )
  .get('/statement', signedInOnly, async (c) =>
    c.json(await readStatement(c.env.shop.db, c.var.viewer.customerId)),
  );
