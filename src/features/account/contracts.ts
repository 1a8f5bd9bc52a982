import type { Address } from '#lib/address.ts';
import { dayOf } from '#lib/dates.ts';
import {
  addressSchema,
  documentField,
  optionalText,
  phoneField,
  requiredText,
} from '#lib/fields.ts';
import { orderStatuses } from '#features/orders/order-status.ts';
import { pagingFields } from '#lib/paging.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';

export const MOST_ADDRESSES = 20;
export const LONGEST_LABEL = 60;

const badBirthDate = 'Data de nascimento inválida';
const birthDateField = z.iso
  .date(badBirthDate)
  .refine((day) => day >= '1900-01-01' && day <= dayOf(new Date()), badBirthDate);

/** A field left blank is cleared. */
export const profileSchema = z.object({
  fullName: requiredText(3, 'Nome deve ter pelo menos 3 caracteres'),
  phone: optionalText(30).pipe(phoneField.optional()).optional(),
  documentNumber: documentField,
  birthDate: optionalText(30).pipe(birthDateField.optional()).optional(),
  seen: seenField,
});

export const savedAddressSchema = z.object({
  label: requiredText(2, 'Identificação é obrigatória', LONGEST_LABEL),
  recipientName: requiredText(3, 'Nome do destinatário é obrigatório'),
  phone: phoneField,
  address: addressSchema,
  isDefault: z.boolean().default(false),
  seen: seenField,
});

export const ownOrdersQuerySchema = z.object({
  ...pagingFields,
  status: z.enum(orderStatuses).optional(),
  search: z.string().trim().max(100).optional(),
});

export type ProfileChanges = z.output<typeof profileSchema>;
export type AddressEntry = z.output<typeof savedAddressSchema>;
export type OwnOrdersQuery = z.output<typeof ownOrdersQuerySchema>;

export interface Profile {
  email: string;
  fullName: string | null;
  phone: string | null;
  documentNumber: string | null;
  birthDate: string | null;
}

export interface SavedAddress {
  id: string;
  label: string;
  recipientName: string;
  phone: string;
  address: Address;
  isDefault: boolean;
}
