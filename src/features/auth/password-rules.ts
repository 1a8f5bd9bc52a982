import * as z from '#lib/zod.ts';

export function shortestPassword(isAdmin: boolean): number {
  return isAdmin ? 12 : 6;
}

export function isShortForAdmin(password: string): boolean {
  return password.length < shortestPassword(true);
}

export function newPasswordField(isAdmin: boolean): z.ZodString {
  const least = shortestPassword(isAdmin);
  const tooShort = `A senha deve ter pelo menos ${least} caracteres`;
  return z.string(tooShort).min(least, tooShort).max(200, 'A senha deve ter até 200 caracteres');
}

export interface NewPassword {
  password: string;
  confirmPassword: string;
}

/** The pair of fields in which a password is chosen. */
export function newPasswordSchema(isAdmin: boolean): z.ZodType<NewPassword, NewPassword> {
  return z
    .object({ password: newPasswordField(isAdmin), confirmPassword: z.string() })
    .refine(({ password, confirmPassword }) => password === confirmPassword, {
      path: ['confirmPassword'],
      error: 'As senhas não coincidem',
    });
}
