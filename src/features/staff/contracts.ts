import { signUpSchema } from '#features/auth/contracts.ts';
import { newPasswordField } from '#features/auth/password-rules.ts';
import type { Role } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';

export const INVITATION_DAYS = 3;

export const invitationTokenSchema = z.object({ token: z.string().max(200) });

export const staffAccountSchema = signUpSchema.extend({ password: newPasswordField(true) });

export const staffSignUpSchema = staffAccountSchema.extend(invitationTokenSchema.shape);

export const roleDescriptions: Record<Role, string> = {
  owner: 'Vê e altera tudo, inclusive custos, relatórios e a equipe.',
  counter:
    'Vende, recebe e cuida de pedidos e clientes. Não vê custos nem faturamento, não reembolsa e não altera configurações.',
};
