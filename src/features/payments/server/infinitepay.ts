import type { Address } from '#lib/address.ts';
import { MIN_TOTAL_CENTS } from '#lib/money.ts';
import * as z from '#lib/zod.ts';
import type { InfinitePayConfig } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { ChargeItem } from '../charge-items.ts';
import { providerIdField, type PaymentNotice } from '../contracts.ts';

// InfinitePay's field names stop in this file.

const TIMEOUT_MS = 10_000;

export interface Charge {
  orderNsu: string;
  items: readonly ChargeItem[];
  /** The same amount, for when the items are refused. */
  asOneItem: ChargeItem;
  redirectUrl: string;
  webhookUrl: string;
  customer: { name: string; email: string; phone: string };
  address: Address | null;
}

export interface CheckedPayment {
  amountCents: number;
  paidAmountCents: number;
  installments: number;
  captureMethod: string;
}

export const webhookSchema = z
  .object({
    order_nsu: providerIdField,
    transaction_nsu: providerIdField,
    invoice_slug: providerIdField,
  })
  .transform((body): PaymentNotice => ({
    orderNsu: body.order_nsu,
    transactionNsu: body.transaction_nsu,
    slug: body.invoice_slug,
  }));

const linkReplySchema = z.object({ url: z.url({ protocol: /^https?$/ }) });

const checkReplySchema = z.union([
  z.object({
    success: z.literal(true),
    paid: z.literal(true),
    amount: z.int().positive(),
    // Details that decide nothing must not be able to hold a payment up.
    paid_amount: z.int().positive().optional().catch(undefined),
    installments: z.int().min(1).max(99).catch(1),
    capture_method: z
      .string()
      .regex(/^\w{1,40}$/)
      .catch('infinitepay'),
  }),
  z.object({ success: z.literal(true), paid: z.literal(false) }),
  z.object({ success: z.literal(false) }),
]);

interface Reply {
  status: number;
  text: string;
}

function unavailable(cause: unknown): ShopError {
  return new ShopError('PROVIDER_UNAVAILABLE', { cause });
}

async function post(account: InfinitePayConfig, path: string, body: object): Promise<Reply> {
  try {
    const response = await fetch(account.apiUrl + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ handle: account.handle, ...body }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.status, text: await response.text() };
  } catch (cause) {
    throw unavailable(cause);
  }
}

function parsed<Body>(schema: z.ZodType<Body>, { status, text }: Reply): Body {
  if (status < 200 || status > 299) {
    const hint = status === 404 ? ' Check the handle, and that Checkout Integrado is on.' : '';
    throw unavailable(new Error(`InfinitePay answered ${status}.${hint}`));
  }
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // The body is left out of the log: it may echo the customer's details.
    throw unavailable(new Error('InfinitePay answered in a shape it does not document.'));
  }
}

function itemOf({ description, quantity, unitPriceCents }: ChargeItem): object {
  return { description, quantity, price: unitPriceCents };
}

/**
 * Makes a link that nobody is shown. Only that proves both the handle and that Checkout Integrado
 * is on. Throws when the provider says neither yes nor no.
 */
export async function acceptsHandle(account: InfinitePayConfig, siteUrl: string): Promise<boolean> {
  const reply = await post(account, '/links', {
    order_nsu: `teste-${crypto.randomUUID()}`,
    items: [itemOf({ description: 'Teste da loja', quantity: 1, unitPriceCents: MIN_TOTAL_CENTS })],
    redirect_url: siteUrl,
  });
  if (reply.status === 404) return false;
  parsed(linkReplySchema, reply);
  return true;
}

export async function createCheckoutLink(
  account: InfinitePayConfig,
  charge: Charge,
): Promise<string> {
  const { customer, address } = charge;
  const essentials = {
    order_nsu: charge.orderNsu,
    items: charge.items.map(itemOf),
    redirect_url: charge.redirectUrl,
    webhook_url: charge.webhookUrl,
  };
  const prefill = {
    customer: {
      name: customer.name,
      email: customer.email || undefined,
      phone_number: `+55${customer.phone}`,
    },
    address: address
      ? {
          cep: address.zipCode,
          street: address.street,
          neighborhood: address.neighborhood,
          number: address.number,
          complement: address.complement,
        }
      : undefined,
  };

  let reply = await post(account, '/links', { ...essentials, ...prefill });
  // A name or a phone it dislikes rejects the whole link, and both only save the buyer typing.
  if (reply.status === 422) reply = await post(account, '/links', essentials);
  // Its limits on items are not documented, and the buyer has already seen the list in the shop.
  if (reply.status === 422) {
    reply = await post(account, '/links', { ...essentials, items: [itemOf(charge.asOneItem)] });
  }

  const { url } = parsed(linkReplySchema, reply);
  const { origin, hostname } = new URL(url);
  if (!account.checkoutOrigins.includes(origin)) {
    throw unavailable(new Error(`InfinitePay gave a link to ${hostname}, which is not its own.`));
  }
  return url;
}

/** Null: the provider knows of no such payment. Throws when it cannot be asked. */
export async function checkPayment(
  account: InfinitePayConfig,
  notice: PaymentNotice,
): Promise<CheckedPayment | null> {
  const reply = await post(account, '/payment_check', {
    order_nsu: notice.orderNsu,
    transaction_nsu: notice.transactionNsu,
    slug: notice.slug,
  });
  const check = parsed(checkReplySchema, reply);
  if (!check.success || !check.paid) return null;

  return {
    amountCents: check.amount,
    paidAmountCents: check.paid_amount ?? check.amount,
    installments: check.installments,
    captureMethod: check.capture_method,
  };
}
