import { emailField, requiredText } from '#lib/fields.ts';
import type { Role } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';
import type { QrCode } from '#server/qr-code.ts';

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

export const recoveryLinkSchema = z.object({ token: z.string().max(200) });

/** A new password's length depends on whose it is, and is checked once that is known. */
export const passwordResetSchema = recoveryLinkSchema.extend({ password: z.string() });

export const currentPasswordSchema = z.object({
  currentPassword: z.string(noCurrent).min(1, noCurrent).max(200, 'Senha atual incorreta'),
});

export const passwordChangeSchema = currentPasswordSchema.extend({ password: z.string() });

const noCode = 'Informe o código';

/** From the authenticator app, which shows it as `123 456`, or a recovery code. */
export const codeSchema = z.object({
  code: z
    .string(noCode)
    .overwrite((typed) => typed.replace(/\s/g, ''))
    .min(1, noCode)
    .max(40, 'Código longo demais'),
});

export const bothFactorsSchema = currentPasswordSchema.extend(codeSchema.shape);

/** A code that is blank or could be no code counts as not given. */
export const loginWithCodeSchema = loginSchema.extend({
  code: codeSchema.shape.code.optional().catch(undefined),
});

/** This device alone signs out through Auth.js. */
export const signOutSchema = z.object({ scope: z.enum(['others', 'all']) });

/** The `code` with which Auth.js reports each refusal, other than a wrong e-mail or password. */
export const loginRefusals = {
  TOO_MANY_ATTEMPTS: 'too_many_attempts',
  CODE_REQUIRED: 'code_required',
  WRONG_CODE: 'wrong_code',
} as const;

export type PasswordReset = z.output<typeof passwordResetSchema>;
export type PasswordChange = z.output<typeof passwordChangeSchema>;
export type SignOutScope = z.output<typeof signOutSchema>['scope'];
export type Credentials = z.output<typeof loginSchema>;
export type Login = Credentials & { code?: string };
export type BothFactors = z.output<typeof bothFactorsSchema>;
export type SignUp = z.output<typeof signUpSchema>;

/** Who is signed in. */
export interface Viewer {
  /** The login's. */
  id: string;
  customerId: string;
  email: string;
  fullName: string | null;
  phone: string | null;
  documentNumber: string | null;
  avatarUrl: string | null;
  role: Role | null;
  /** Has a role, whichever it is. To know what they may do, ask `can`. */
  isAdmin: boolean;
  /** A customer who was made an admin, and whose password is still too short for one. */
  mustChangePassword: boolean;
}

export interface SecondFactorStatus {
  isOn: boolean;
  recoveryCodesLeft: number;
}

export interface Enrolment {
  secret: string;
  uri: string;
  qrCode: QrCode;
}
