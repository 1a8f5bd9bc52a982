import { Hono } from 'hono';
import { apiRoutes } from '#host/simulators/infinitepay/api.ts';
import { checkoutRoutes } from '#host/simulators/infinitepay/checkout.ts';
import { Invoices } from '#host/simulators/infinitepay/invoices.ts';
import { serveOnLoopback } from '#host/simulators/loopback-server.ts';
import { temporaryFolder } from './processes.ts';

const HANDLE = 'loja-de-teste';

type Call = '/links' | '/payment_check';
type Reply = () => Response | Promise<Response>;

/**
 * InfinitePay for a test that needs to watch it or make it misbehave. It sends no webhook by
 * itself, so the test decides when and how often the shop hears of a payment.
 */
export async function startProvider(...otherHandles: string[]) {
  const folder = temporaryFolder();
  const invoices = new Invoices(folder.path);
  const calls: { path: string; body: ReturnType<typeof JSON.parse> }[] = [];
  const scripted = new Map<string, { reply: Reply; isLasting: boolean }>();

  const merchants = new Map(otherHandles.map((handle) => [handle, apiRoutes(handle, invoices)]));
  const makers = new Map<string, string>();

  const app = new Hono()
    .on('POST', ['/links', '/payment_check'], async (c, next) => {
      calls.push({ path: c.req.path, body: await c.req.json() });
      const script = scripted.get(c.req.path);
      if (!script?.isLasting) scripted.delete(c.req.path);
      return script ? script.reply() : next();
    })
    .on('POST', ['/links', '/payment_check'], async (c) => {
      const body = await c.req.json();
      const maker = makers.get(body.slug);
      // One merchant is told nothing of another's invoices.
      if (maker && maker !== body.handle) return c.json({ success: false });
      const merchant = merchants.get(body.handle) ?? apiRoutes(HANDLE, invoices);
      const reply = await merchant.request(c.req.url, {
        method: 'POST',
        body: JSON.stringify(body),
      });
      const slug = /pagar\/([^"]+)/.exec(await reply.clone().text())?.[1];
      if (slug) makers.set(slug, body.handle);
      return reply;
    })
    .route('/', checkoutRoutes(invoices, AbortSignal.abort()));
  const { url, close } = await serveOnLoopback(app);

  return {
    url,
    /** Give these to the shop. */
    variables: { INFINITEPAY_HANDLE: HANDLE, INFINITEPAY_API_URL: url },
    linksFor: (orderNsu: string) =>
      calls
        .filter(({ path, body }) => path === '/links' && body.order_nsu === orderNsu)
        .map(({ body }) => body),
    answerOnce: (path: Call, reply: Reply) => scripted.set(path, { reply, isLasting: false }),
    answerAlways: (path: Call, reply: Reply) => scripted.set(path, { reply, isLasting: true }),
    behave: () => scripted.clear(),
    /** A link that anyone can make, knowing only the shop's public handle. */
    async makeLink(orderNsu: string, priceCents: number) {
      const items = [{ description: 'Qualquer coisa', quantity: 1, price: priceCents }];
      const { slug } = await invoices.create({ order_nsu: orderNsu, items, redirect_url: url });
      return `${url}/pagar/${slug}`;
    },
    async stop() {
      await close();
      folder.remove();
    },
  };
}

/** The webhook's body for what a redirect told the shop. */
export function webhookFor(notice: Record<'orderNsu' | 'transactionNsu' | 'slug', string | null>) {
  return {
    order_nsu: notice.orderNsu,
    transaction_nsu: notice.transactionNsu,
    invoice_slug: notice.slug,
  };
}
