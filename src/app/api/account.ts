import { Hono } from 'hono';
import { accountRoutes } from '#features/account/server/routes.ts';
import { authRoutes } from '#features/auth/server/routes.ts';

export const accountApi = new Hono().route('/auth', authRoutes).route('/account', accountRoutes);
