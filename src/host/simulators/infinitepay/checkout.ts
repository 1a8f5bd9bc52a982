import { Hono } from 'hono';
import type { Invoices, Receipt } from './invoices.ts';
import { gaveUpScreen, notFoundScreen, paymentScreen, receiptScreen } from './screens.ts';
import { deliverWebhook } from './webhooks.ts';

function returnUrl(redirectUrl: string, receipt: Receipt, receiptUrl: string): string {
  const url = new URL(redirectUrl);
  const parameters = {
    receipt_url: receiptUrl,
    order_nsu: receipt.order_nsu,
    transaction_nsu: receipt.transaction_nsu,
    slug: receipt.invoice_slug,
    capture_method: receipt.capture_method,
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

/** The pages a buyer sees. The webhook races the buyer back to the shop, as the real one does. */
export function checkoutRoutes(invoices: Invoices, closing: AbortSignal): Hono {
  return new Hono()
    .get('/pagar/:slug', async (c) => {
      const invoice = await invoices.find(c.req.param('slug'));
      return invoice ? c.html(paymentScreen(invoice)) : c.html(notFoundScreen(), 404);
    })
    .post('/pagar/:slug', async (c) => {
      const invoice = await invoices.find(c.req.param('slug'));
      if (!invoice) return c.html(notFoundScreen(), 404);
      const { choice } = await c.req.parseBody();
      if (choice !== 'pix' && choice !== 'card' && choice !== 'pay-and-close') {
        return c.html(gaveUpScreen(invoice));
      }

      const receipt = await invoices.pay(invoice, choice === 'card' ? 'credit_card' : 'pix');
      const receiptUrl = new URL(`/recibo/${receipt.transaction_nsu}`, c.req.url).href;
      if (invoice.webhook_url) {
        const notice = { ...receipt, receipt_url: receiptUrl, items: invoice.items };
        void deliverWebhook(invoice.webhook_url, notice, closing);
      }
      if (choice === 'pay-and-close' || !invoice.redirect_url) return c.redirect(receiptUrl, 303);
      return c.redirect(returnUrl(invoice.redirect_url, receipt, receiptUrl), 303);
    })
    .get('/recibo/:transaction', async (c) => {
      const receipt = await invoices.findReceipt(c.req.param('transaction'));
      return receipt ? c.html(receiptScreen(receipt)) : c.html(notFoundScreen(), 404);
    });
}
