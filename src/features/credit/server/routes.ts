import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { readStatement } from './read-statement.ts';

/** Served under the account's own path. */
export const statementRoutes = new Hono<SignedInEnv>().get('/statement', signedInOnly, async (c) =>
  c.json(await readStatement(c.env.shop.db, c.var.viewer.customerId)),
);
