import { Hono } from 'hono';
import { erpRoutes } from '#features/erp/server/routes.ts';

export const erpApi = new Hono().route('/erp', erpRoutes);
