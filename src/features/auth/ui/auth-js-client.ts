let earlyToken: Promise<string | null> | null = null;

async function fetchCsrfToken(): Promise<string> {
  return (await jsonOf<{ csrfToken: string }>(fetch('/api/auth/csrf'))).csrfToken;
}

/** Gets the next form's token while the form is being filled in. */
export function fetchTokenAhead(): void {
  earlyToken ??= fetchCsrfToken().catch(() => null);
}

/** Posts one of Auth.js's forms with its CSRF token, and returns where it would have redirected. */
export async function postToAuthJs(
  action: string,
  fields: Record<string, string> = {},
): Promise<URL> {
  const early = await earlyToken;
  earlyToken = null;
  const next = early ? await post(action, { ...fields, csrfToken: early }) : null;
  // The early token's cookie may have gone while the form was open.
  if (next && next.searchParams.get('error') !== 'MissingCSRF') return next;
  return post(action, { ...fields, csrfToken: await fetchCsrfToken() });
}

async function post(action: string, fields: Record<string, string>): Promise<URL> {
  const { url } = await jsonOf<{ url: string }>(
    fetch(`/api/auth/${action}`, {
      method: 'POST',
      headers: { 'X-Auth-Return-Redirect': '1' },
      body: new URLSearchParams(fields),
    }),
  );
  return new URL(url);
}

async function jsonOf<Body>(call: Promise<Response>): Promise<Body> {
  const response = await call;
  if (!response.ok) throw new Error(`Auth.js answered ${response.status}.`);
  return (await response.json()) as Body;
}
