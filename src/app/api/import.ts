import { Hono } from 'hono';
import { staffOnly } from '#features/auth/server/guards.ts';
import { bulkRoutes } from '#features/bulk/server/routes.ts';
import { heldListRoutes } from '#features/import/server/held-list-routes.ts';
import { importRoutes } from '#features/import/server/routes.ts';
import { tidyRoutes } from '#features/tidy/server/routes.ts';

/** Each route names its permission. The prefix's guard keeps even the list of paths to staff. */
export const importApi = new Hono()
  .basePath('/import')
  .use(staffOnly)
  .route('/', importRoutes)
  .route('/held', heldListRoutes)
  .route('/bulk', bulkRoutes)
  .route('/tidy', tidyRoutes);
