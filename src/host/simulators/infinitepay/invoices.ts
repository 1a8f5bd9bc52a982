import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readIfPresent, writeWhole } from '../../data/data-folder.ts';
import type { Link } from './link-request.ts';

export type CaptureMethod = 'pix' | 'credit_card';

export interface Invoice extends Link {
  slug: string;
  order_nsu: string;
}

/** In the provider's own words, as the webhook sends it. */
export interface Receipt {
  order_nsu: string;
  invoice_slug: string;
  transaction_nsu: string;
  amount: number;
  paid_amount: number;
  installments: number;
  capture_method: CaptureMethod;
}

/** A card is paid in three instalments with the fee on the buyer, so the two amounts differ. */
const CARD = { installments: 3, feeRate: 0.0437 };

export function totalOf({ items }: Pick<Link, 'items'>): number {
  return items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
}

/** Links and payments, a file each, so that both outlive a restart as they do at the provider. */
export class Invoices {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async create(link: Link): Promise<Invoice> {
    const slug = randomBytes(6).toString('hex');
    const invoice = { ...link, slug, order_nsu: link.order_nsu ?? crypto.randomUUID() };
    await writeWhole(this.#file('invoices', slug), JSON.stringify(invoice));
    return invoice;
  }

  find(slug: string): Promise<Invoice | null> {
    return this.#read('invoices', slug);
  }

  /** A link never expires, and takes any number of payments. */
  async pay(invoice: Invoice, method: CaptureMethod): Promise<Receipt> {
    const amount = totalOf(invoice);
    const byCard = method === 'credit_card';
    const receipt = {
      order_nsu: invoice.order_nsu,
      invoice_slug: invoice.slug,
      transaction_nsu: crypto.randomUUID(),
      amount,
      paid_amount: byCard ? Math.round(amount * (1 + CARD.feeRate)) : amount,
      installments: byCard ? CARD.installments : 1,
      capture_method: method,
    };
    await writeWhole(this.#file('receipts', receipt.transaction_nsu), JSON.stringify(receipt));
    return receipt;
  }

  findReceipt(transactionNsu: string): Promise<Receipt | null> {
    return this.#read('receipts', transactionNsu);
  }

  #file(kind: string, id: string): string {
    return join(this.#folder, kind, `${id}.json`);
  }

  async #read<Stored>(kind: string, id: string): Promise<Stored | null> {
    const content = /^[\w-]{1,64}$/.test(id) ? await readIfPresent(this.#file(kind, id)) : null;
    return content && (JSON.parse(content.toString()) as Stored);
  }
}
