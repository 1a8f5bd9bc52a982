import type { Address } from '#lib/address.ts';
import { pagingFields } from '#lib/paging.ts';
import type { Role } from '#lib/permissions.ts';
import * as z from '#lib/zod.ts';

export const customerQuerySchema = z.object({
  search: z.string().trim().max(100).optional(),
  role: z.enum(['admin']).optional(),
  sort: z.enum(['newest', 'oldest', 'name', 'name-desc']).default('newest'),
  ...pagingFields,
});

export type CustomerQuery = z.output<typeof customerQuerySchema>;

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
  orderCount: number;
  /** Received less refunded. */
  spentCents: number;
  createdAt: string;
  updatedAt: string;
}

export interface CustomerDetail extends Customer {
  document: string | null;
  birthDate: string | null;
  addresses: (Address & { id: string; label: string; userId: string | null })[];
}
