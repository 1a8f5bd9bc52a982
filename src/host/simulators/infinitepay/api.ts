import { Hono, type Context } from 'hono';
import * as z from 'zod';
import type { Invoices } from './invoices.ts';
import { linkSchema } from './link-request.ts';

const bodySchema = z.record(z.string(), z.unknown()).catch({});

async function bodyOf(c: Context): Promise<Record<string, unknown>> {
  return bodySchema.parse(await c.req.json().catch(() => null));
}

function missing(c: Context, parameter: string): Response {
  return c.json(
    { success: false, message: `param is missing or the value is empty: ${parameter}` },
    400,
  );
}

/** The two calls of InfinitePay's Checkout Integrado, for one merchant. */
export function apiRoutes(handle: string, invoices: Invoices): Hono {
  return new Hono()
    .post('/links', async (c) => {
      const body = await bodyOf(c);
      if (!body.handle) return missing(c, 'handle');
      if (!Array.isArray(body.items) || body.items.length === 0) return missing(c, 'items');
      if (body.handle !== handle) {
        return c.json({ success: false, error: 'external_checkout_not_enabled' }, 404);
      }

      const link = linkSchema.safeParse(body);
      if (!link.success) {
        const errors = z.flattenError(link.error).fieldErrors;
        return c.json({ success: false, message: 'Invalid checkout link params', errors }, 422);
      }
      const { slug } = await invoices.create(link.data);
      return c.json({ url: new URL(`/pagar/${slug}`, c.req.url).href });
    })
    .post('/payment_check', async (c) => {
      const body = await bodyOf(c);
      if (body.handle !== handle) return c.json({ success: false, message: 'Not found' }, 404);
      const invoice = typeof body.slug === 'string' ? await invoices.find(body.slug) : null;
      if (!invoice || typeof body.transaction_nsu !== 'string') return c.json({ success: false });

      const receipt = await invoices.findReceipt(body.transaction_nsu);
      if (receipt?.invoice_slug !== invoice.slug || receipt.order_nsu !== body.order_nsu) {
        return c.json({
          success: true,
          paid: false,
          amount: 0,
          paid_amount: 0,
          installments: 0,
          capture_method: null,
        });
      }
      const { amount, paid_amount, installments, capture_method } = receipt;
      return c.json({
        success: true,
        paid: true,
        amount,
        paid_amount,
        installments,
        capture_method,
      });
    });
}
