import type { ClientResponse } from 'hono/client';

const NO_CONNECTION = 'Não foi possível falar com a loja. Verifique sua conexão.';

/** A refusal from the API, or no usable answer at all (`status` 0). The message can be shown. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: unknown;

  constructor(status: number, refusal: Refusal, options?: ErrorOptions) {
    super(refusal.message, options);
    this.status = status;
    this.code = refusal.code;
    this.details = refusal.details;
  }
}

interface Refusal {
  code: string;
  message: string;
  details?: unknown;
}

/**
 * The body of a call made with Hono's typed client, as in
 * `await answerTo(hc<typeof orderRoutes>('/api/orders')[':id'].$get({ param }))`.
 */
export async function answerTo<Body>(call: Promise<ClientResponse<Body>>): Promise<Body> {
  let response: ClientResponse<Body>;
  let body: unknown;
  try {
    response = await call;
    body = await response.json();
  } catch (cause) {
    throw new ApiError(0, { code: 'NO_ANSWER', message: NO_CONNECTION }, { cause });
  }
  if (response.ok) return body as Body;

  const refusal = (body as { error?: Refusal } | null)?.error;
  throw new ApiError(response.status, {
    code: refusal?.code ?? 'NO_ANSWER',
    message: refusal?.message ?? NO_CONNECTION,
    details: refusal?.details,
  });
}

/** The same, for a call that answers with a file. */
export async function fileFrom(call: Promise<ClientResponse<unknown>>): Promise<Blob> {
  const response = await call.catch(() => null);
  if (!response?.ok) await answerTo(call);
  return (await call).blob();
}

/** What to tell a person about any failure. */
export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'Tente novamente';
}
