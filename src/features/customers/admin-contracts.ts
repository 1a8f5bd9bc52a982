import type { SavedAddress } from '#features/account/contracts.ts';
import { WHOLE_BASIS_POINTS } from '#features/pricing/basis-points.ts';
import type { Address } from '#lib/address.ts';
import { documentField, emailField, optionalText, phoneField, requiredText } from '#lib/fields.ts';
import { pagingFields } from '#lib/paging.ts';
import type { Role } from '#lib/permissions.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';

export const customerQuerySchema = z.object({
  search: z.string().trim().max(100).optional(),
  role: z.enum(['admin']).optional(),
  sort: z.enum(['newest', 'oldest', 'name', 'name-desc']).default('newest'),
  ...pagingFields,
});

export type CustomerQuery = z.output<typeof customerQuerySchema>;

export const LONGEST_NOTE = 5000;

/** Sent blank, it clears what is stored. Left out, it keeps it. */
function clearable(
  field: z.ZodType<string | undefined, string | null | undefined>,
): z.ZodOptional<z.ZodType<string | null, string | null | undefined>> {
  return field.transform((text) => text ?? null).optional();
}

export const newCustomerSchema = z.strictObject({
  fullName: requiredText(2, 'Informe o nome do cliente'),
  phone: phoneField,
  email: clearable(optionalText(254).pipe(emailField.optional())),
  document: clearable(documentField),
});

export const customerEditSchema = newCustomerSchema
  .partial()
  .extend({ note: clearable(optionalText(LONGEST_NOTE)), seen: seenField });

const BAD_DISCOUNT = 'Informe um desconto de 0 a 100%';
export const discountEditSchema = z.strictObject({
  discountBasisPoints: z
    .int(BAD_DISCOUNT)
    .min(0, BAD_DISCOUNT)
    .max(WHOLE_BASIS_POINTS, BAD_DISCOUNT),
  seen: seenField,
});

export const blockSchema = z.object({ isBlocked: z.boolean() });

export const mergeSchema = z.object({
  /** The record that goes, into the one that the path names. */
  duplicateId: z.guid('Escolha o cadastro repetido').toLowerCase(),
});

export interface Customer {
  id: string;
  fullName: string | null;
  /** The login's, or else the record's own. Null once anonymised. */
  email: string | null;
  /** The record's, or else the one on the latest order. */
  phone: string | null;
  hasLogin: boolean;
  role: Role | null;
  /** Has a role, whichever it is. */
  isAdmin: boolean;
  isAnonymised: boolean;
  /** Can place no order. */
  isBlocked: boolean;
  discountBasisPoints: number;
  orderCount: number;
  /** Received less refunded. It is revenue, so only whoever may read reports gets it. */
  spentCents?: number;
  createdAt: string;
  updatedAt: string;
}

export interface CustomerDetail extends Customer {
  document: string | null;
  birthDate: string | null;
  /** Staff's own, never for the customer. */
  note: string | null;
  addresses: (Address & Omit<SavedAddress, 'address'> & { userId: string | null })[];
}
