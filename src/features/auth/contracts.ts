import { emailField, requiredText } from '#lib/fields.ts';
import { z } from '#lib/zod.ts';

const tooShort = 'Senha deve ter no mínimo 6 caracteres';

export const loginSchema = z.object({
  email: emailField,
  password: z.string(tooShort).min(6, tooShort).max(200, 'Senha deve ter até 200 caracteres'),
});

export const signUpSchema = z.object({
  fullName: requiredText(2, 'Nome deve ter no mínimo 2 caracteres'),
  ...loginSchema.shape,
});

export type Credentials = z.output<typeof loginSchema>;
export type SignUp = z.output<typeof signUpSchema>;

/** Who is signed in. */
export interface Viewer {
  id: string;
  email: string;
  fullName: string | null;
  phone: string | null;
  avatarUrl: string | null;
  isAdmin: boolean;
}
