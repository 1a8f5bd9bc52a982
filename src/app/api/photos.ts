import { Hono } from 'hono';
import { logoRoutes } from '#features/appearance/server/logo-routes.ts';
import { staffOnly } from '#features/auth/server/guards.ts';
import { photoRoutes } from '#features/catalog/server/photo-routes.ts';
import { importPhotoRoutes } from '#features/import/server/photo-routes.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { serveSquarePhoto } from '#server/photos/square-photo.ts';

const uploads = new Hono()
  .use(staffOnly)
  .route('/', photoRoutes)
  .route('/logo', logoRoutes)
  .route('/imports', importPhotoRoutes);

/** Every route that takes or redraws a photo goes here, so that no other function has to carry sharp. */
export const photosApi = new Hono<ApiEnv>()
  .route('/photos', uploads)
  .get('/square-photos/:file', anyone, (c) =>
    serveSquarePhoto(c.env.shop.photos, c.req.param('file')),
  );
