import { emailField, requiredText } from '#lib/fields.ts';
import { z } from '#lib/zod.ts';

const tooShort = 'Senha deve ter no mínimo 6 caracteres';
const noCurrent = 'Informe sua senha atual';

export const loginSchema = z.object({
  email: emailField,
  password: z.string(tooShort).min(6, tooShort).max(200, 'Senha deve ter até 200 caracteres'),
});

export const signUpSchema = z.object({
  fullName: requiredText(2, 'Nome deve ter no mínimo 2 caracteres'),
  ...loginSchema.shape,
});

export const recoveryRequestSchema = z.object({ email: emailField });

export const recoveryLinkSchema = z.object({ token: z.string() });

/** A new password's length depends on whose it is, and is checked once that is known. */
export const passwordResetSchema = recoveryLinkSchema.extend({ password: z.string() });

export const currentPasswordSchema = z.object({
  currentPassword: z.string(noCurrent).min(1, noCurrent).max(200, 'Senha atual incorreta'),
});

export const passwordChangeSchema = currentPasswordSchema.extend({ password: z.string() });

/** This device alone signs out through Auth.js. */
export const signOutSchema = z.object({ scope: z.enum(['others', 'all']) });

/** The `code` with which Auth.js reports a login that was not even tried. */
export const THROTTLED_LOGIN = 'too_many_attempts';

export type PasswordReset = z.output<typeof passwordResetSchema>;
export type PasswordChange = z.output<typeof passwordChangeSchema>;
export type SignOutScope = z.output<typeof signOutSchema>['scope'];
export type Credentials = z.output<typeof loginSchema>;
export type SignUp = z.output<typeof signUpSchema>;

/** Who is signed in. */
export interface Viewer {
  id: string;
  email: string;
  fullName: string | null;
  phone: string | null;
  documentNumber: string | null;
  avatarUrl: string | null;
  isAdmin: boolean;
  /** A customer who was made an admin, and whose password is still too short for one. */
  mustChangePassword: boolean;
}
