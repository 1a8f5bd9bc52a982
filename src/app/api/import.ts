import { Hono } from 'hono';
import { adminsOnly } from '#features/auth/server/guards.ts';
import { importRoutes } from '#features/import/server/routes.ts';

/** The guard covers the whole prefix, so no route added here can forget it. */
export const importApi = new Hono().basePath('/import').use(adminsOnly).route('/', importRoutes);
