import { hc } from 'hono/client';
import type { invitationRoutes } from '../server/routes.ts';

export const invitationApi = hc<typeof invitationRoutes>('/api/auth/staff-invitation');
