import { Hono } from 'hono';
import { settingsRoutes } from '#features/settings/server/routes.ts';

export const settingsApi = new Hono().route('/settings', settingsRoutes);
