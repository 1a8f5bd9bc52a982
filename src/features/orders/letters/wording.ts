import type { LedgerEntry } from '#features/payments/ledger.ts';
import { formatPhone } from '#lib/phone.ts';
import type { Block } from '#server/mail/letter.ts';
import type { OrderDetail, Withdrawal } from '../contracts.ts';

/** The one entry, slip or withdrawal, of the several that an order may have, which a letter is about. */
export interface Subject {
  entry: LedgerEntry | undefined;
  slipId: string | null;
  withdrawal: Withdrawal | null;
}

export interface Wording {
  reader: 'customer' | 'shop';
  subject: (number: string, order: OrderDetail) => string;
  /** Null when the order has moved on and the news, sent late, would mislead. */
  news: (order: OrderDetail, about: Subject) => Block[] | null;
}

export function buyerOf({ customer }: OrderDetail): Block {
  return {
    heading: 'Cliente',
    lines: [customer.name, formatPhone(customer.phone), customer.email],
  };
}

export function notesOf({ notes }: OrderDetail): Block[] {
  return notes ? [{ heading: 'Observações do cliente', lines: [notes] }] : [];
}
