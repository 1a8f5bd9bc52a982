import type { Hono } from 'hono';
import { declaredRoutes, type Access } from '#server/http/access.ts';

const modules = import.meta.glob<Record<string, Hono | (() => void)>>('../../src/app/api/*.ts', {
  eager: true,
});

/** Every route of the API, as `GET /api/orders/:id`, with the access that it declares. */
export const routeAccess: Record<string, Access> = Object.fromEntries(
  Object.values(modules)
    .flatMap((module) => Object.values(module))
    .flatMap((exported) => ('routes' in exported ? declaredRoutes(exported) : []))
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path, access }) => [`${method} /api${path}`, access]),
);

export const staffRoutes = Object.keys(routeAccess).filter(
  (route) => !['public', 'signed-in', 'api-key'].includes(routeAccess[route] ?? ''),
);
