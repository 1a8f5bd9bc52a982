import { isValidCnpj, isValidCpf } from '@brazilian-utils/brazilian-utils';
import { isValidPhone, nationalPhone } from './phone.ts';
import { digitsOf } from './text.ts';
import * as z from './zod.ts';

const states =
  'AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO'.split(' ');

export function requiredText(least: number, message: string, most = 200): z.ZodString {
  return z.string(message).trim().min(least, message).max(most, `Use até ${most} caracteres`);
}

/** Blank, null and absent all mean "not given". */
export function optionalText(
  most: number,
): z.ZodOptional<z.ZodType<string | undefined, string | null>> {
  return z
    .string()
    .trim()
    .max(most, `Use até ${most} caracteres`)
    .nullable()
    .transform((text) => text || undefined)
    .optional();
}

export const emailField = z
  .string('Email inválido')
  .trim()
  .toLowerCase()
  .max(254, 'Email inválido')
  .pipe(z.email('Email inválido'));

export const phoneField = z
  .string('Telefone inválido')
  .max(40, 'Telefone inválido')
  .transform(nationalPhone)
  .refine(isValidPhone, 'Telefone inválido');

/** A CPF or a CNPJ, which may hold letters, with its punctuation removed. */
export const documentField = optionalText(30)
  .transform((typed) => typed?.replace(/[\s./-]/g, '').toUpperCase())
  .refine(
    (number) => number === undefined || isValidCpf(number) || isValidCnpj(number, { version: 2 }),
    'CPF ou CNPJ inválido',
  )
  .optional();

export const addressSchema = z.object({
  zipCode: z
    .string('CEP inválido')
    .max(20, 'CEP inválido')
    .transform(digitsOf)
    .refine((digits) => digits.length === 8, 'CEP inválido'),
  street: requiredText(3, 'Rua é obrigatória'),
  number: requiredText(1, 'Número é obrigatório', 20),
  complement: optionalText(200),
  neighborhood: requiredText(2, 'Bairro é obrigatório'),
  city: requiredText(2, 'Cidade é obrigatória'),
  state: z
    .string('Estado deve ter 2 letras')
    .trim()
    .toUpperCase()
    .length(2, 'Estado deve ter 2 letras')
    .refine((state) => states.includes(state), 'Estado inválido'),
});
