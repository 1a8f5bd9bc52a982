import { Hono } from 'hono';
import { staffOnly } from '#features/auth/server/guards.ts';
import { photoRoutes } from '#features/catalog/server/photo-routes.ts';
import { importPhotoRoutes } from '#features/import/server/photo-routes.ts';

/** Every route that takes a photo goes here, so that no other function has to carry sharp. */
export const photosApi = new Hono()
  .basePath('/photos')
  .use(staffOnly)
  .route('/', photoRoutes)
  .route('/imports', importPhotoRoutes);
