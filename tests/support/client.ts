import type { Viewer } from '#features/auth/contracts.ts';
import { subtotalCents } from '#lib/money.ts';

export const CUSTOMER = {
  name: 'Ana Prado',
  email: 'ana@cliente.example',
  phone: '(31) 98888-0000',
};

export const ADDRESS = {
  zipCode: '30140-000',
  street: 'Rua Ipê',
  number: '40',
  neighborhood: 'Centro',
  city: 'Belo Horizonte',
  state: 'MG',
};

export const SAVED_ADDRESS = {
  label: 'Casa',
  recipientName: CUSTOMER.name,
  phone: CUSTOMER.phone,
  address: ADDRESS,
};

type Line = [product: { id: string; priceCents: number | null }, quantity: number];

/** The body of an order for these lines, at the prices given. */
export function orderFor(...lines: Line[]) {
  return {
    items: lines.map(([product, quantity]) => ({ productId: product.id, quantity })),
    customer: CUSTOMER,
    address: ADDRESS,
    expectedTotalCents: subtotalCents(
      lines.map(([product, quantity]) => ({ unitPriceCents: product.priceCents ?? 0, quantity })),
    ),
  };
}

/** One person's HTTP client: it keeps cookies and follows no redirect. */
export class Client {
  readonly cookies = new Map<string, string>();
  readonly url: string;
  credentials = { email: '', password: '' };

  constructor(url: string) {
    this.url = url;
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isJson =
      body !== undefined && !(body instanceof URLSearchParams || body instanceof Uint8Array);
    const response = await fetch(this.url + path, {
      method,
      redirect: 'manual',
      headers: {
        Cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const text = await response.text();
    const answeredJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: answeredJson ? JSON.parse(text) : undefined,
    };
  }

  get(path: string, headers?: Record<string, string>) {
    return this.send('GET', path, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: Record<string, string>) {
    return this.send('POST', path, body, headers);
  }

  /** Posts one of Auth.js's forms, and returns where it sends the browser next. */
  async authJs(action: string, fields: Record<string, string> = {}) {
    const { csrfToken } = (await this.get('/api/auth/csrf')).body;
    const form = new URLSearchParams({ ...fields, csrfToken });
    const answer = await this.post(`/api/auth/${action}`, form, { 'X-Auth-Return-Redirect': '1' });
    return new URL(answer.body.url);
  }

  async signIn(credentials: { email: string; password: string }) {
    const next = await this.authJs('callback/credentials', credentials);
    if (next.searchParams.has('error')) throw new Error(`Could not sign in: ${next.search}`);
    this.credentials = credentials;
    return this;
  }

  async viewer(): Promise<Viewer> {
    return (await this.get('/api/auth/viewer')).body.viewer;
  }

  async signUp(email = `${crypto.randomUUID()}@cliente.example`, password = 'segredo') {
    const answer = await this.post('/api/auth/sign-up', {
      fullName: CUSTOMER.name,
      email,
      password,
    });
    if (answer.status !== 201) throw new Error(`Could not sign up: ${answer.text}`);
    return this.signIn({ email, password });
  }

  submit(order: unknown, idempotencyKey: string = crypto.randomUUID()) {
    return this.post('/api/orders', order, { 'Idempotency-Key': idempotencyKey });
  }

  /** Places an order that is expected to go through. */
  async order(...lines: Line[]) {
    const answer = await this.submit(orderFor(...lines));
    if (answer.status !== 200) throw new Error(`Could not order: ${answer.text}`);
    return answer.body as { orderId: string; orderNsu: string; checkoutUrl: string };
  }

  /** Pays on the simulator's page and comes back to the shop, as a buyer would. */
  async pay(checkoutUrl: string, choice: 'pix' | 'card' = 'pix') {
    const notice = await payInSimulator(checkoutUrl, choice);
    return { notice, ...(await this.post('/api/payments/verify', notice)) };
  }
}

/** Returns what the provider's redirect tells the shop. */
export async function payInSimulator(checkoutUrl: string, choice: 'pix' | 'card' = 'pix') {
  const body = new URLSearchParams({ choice });
  const response = await fetch(checkoutUrl, { method: 'POST', body, redirect: 'manual' });
  const { searchParams } = new URL(response.headers.get('Location') ?? '');
  return {
    orderNsu: searchParams.get('order_nsu'),
    transactionNsu: searchParams.get('transaction_nsu'),
    slug: searchParams.get('slug'),
  };
}
