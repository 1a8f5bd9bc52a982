import type { Env, Hono, MiddlewareHandler } from 'hono';
import type { Permission } from '#lib/permissions.ts';
import type { ApiEnv } from './api-env.ts';

/** Who may call a route. 'staff' is any role, and 'api-key' is no person at all. */
export type Access = 'public' | 'api-key' | 'signed-in' | 'staff' | Permission;

export interface DeclaredRoute {
  /** `ALL` for a guard over a whole prefix. */
  method: string;
  path: string;
  access: Access;
}

const accessByGuard = new WeakMap<object, Access>();

/** Marks a middleware as the one that enforces this access. */
export function guardFor<GuardEnv extends Env>(
  access: Access,
  guard: MiddlewareHandler<GuardEnv>,
): MiddlewareHandler<GuardEnv> {
  accessByGuard.set(guard, access);
  return guard;
}

/** Here rather than with the other guards, so that a public function need not carry Auth.js. */
export const anyone: MiddlewareHandler<ApiEnv> = guardFor('public', (_, next) => next());

/** Each route with the access that its first handler declares. Throws if one declares none. */
export function declaredRoutes({ routes }: Pick<Hono, 'routes'>): DeclaredRoute[] {
  const declared = new Map<string, DeclaredRoute>();
  for (const { method, path, handler } of routes) {
    const name = `${method} ${path}`;
    if (declared.has(name)) continue;
    const access = accessByGuard.get(handler);
    if (!access) {
      throw new Error(`${name} must begin with anyone, signedInOnly, staffOnly or requires(...).`);
    }
    declared.set(name, { method, path, access });
  }
  return [...declared.values()];
}
