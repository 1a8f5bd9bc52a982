import * as z from '#lib/zod.ts';

export const adminRoleSchema = z.object({ isAdmin: z.boolean() });
