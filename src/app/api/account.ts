import { Hono } from 'hono';
import { authRoutes } from '#features/auth/server/routes.ts';

export const accountApi = new Hono().route('/auth', authRoutes);
