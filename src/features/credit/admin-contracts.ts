import { transactionSchema } from '#features/payments/admin-contracts.ts';
import { seenField } from '#lib/seen-field.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { pagingFields, type Page } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';

const BAD_LIMIT = 'Informe o limite, como 2.000,00';
const BAD_DAY = 'O dia do vencimento vai de 1 a 31';

/** With no limit, the customer buys no more on account. What they owe stays. */
export const creditTermsSchema = z
  .object({
    limitCents: z.int(BAD_LIMIT).positive(BAD_LIMIT).max(MAX_PRICE_CENTS, BAD_LIMIT).nullable(),
    dueDay: z.int(BAD_DAY).min(1, BAD_DAY).max(31, BAD_DAY).nullable().default(null),
    seen: seenField,
  })
  .refine(({ limitCents, dueDay }) => limitCents === null || dueDay !== null, {
    path: ['dueDay'],
    message: BAD_DAY,
  });

export const accountPaymentSchema = transactionSchema.omit({ kind: true });

export const statementQuerySchema = z.object({
  from: z.iso
    .date('Data inválida')
    .refine((day) => day >= '2000', 'Data inválida')
    .optional(),
});

export const accountsQuerySchema = z.object({
  /** Left out: whoever owes or has a limit. */
  only: z.enum(['overdue']).optional(),
  ...pagingFields,
});

export type CreditTerms = z.output<typeof creditTermsSchema>;
export type AccountPayment = z.output<typeof accountPaymentSchema>;
export type AccountsQuery = z.output<typeof accountsQuerySchema>;

export interface ListedAccount {
  /** The customer's. */
  id: string;
  name: string;
  phone: string | null;
  limitCents: number | null;
  owedCents: number;
  overdueCents: number;
  /** Of the oldest purchase that is not paid off. */
  dueOn: string | null;
}

/** The sums are of every account, whatever the page and the filter. */
export interface AccountList extends Page<ListedAccount> {
  owedCents: number;
  overdueCents: number;
  /** For the reminder. */
  shop: { name: string; pixKey: string };
}
