import { requiredText } from '#lib/fields.ts';
import { roles, type Role } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';

/** `isAdmin` is from before there were roles: true makes an owner. */
export const roleChangeSchema = z
  .object({
    role: z.enum([...roles, 'customer'], 'Escolha o acesso').optional(),
    isAdmin: z.boolean().optional(),
  })
  .refine(({ role, isAdmin }) => role !== undefined || isAdmin !== undefined, 'Escolha o acesso')
  .transform(({ role, isAdmin }): { role: Role | null } => {
    if (role === undefined) return { role: isAdmin ? 'owner' : null };
    return { role: role === 'customer' ? null : role };
  });

export const newInvitationSchema = z.object({
  name: requiredText(2, 'Informe o nome de quem você convida', 80),
  role: z.enum(roles, 'Escolha o acesso'),
});

export type NewInvitation = z.output<typeof newInvitationSchema>;

export interface Member {
  customerId: string;
  fullName: string | null;
  email: string;
  role: Role;
}

export interface Invitation extends NewInvitation {
  id: string;
  expiresAt: string;
}

export interface Team {
  members: Member[];
  /** Those that can still be accepted. */
  invitations: Invitation[];
}
