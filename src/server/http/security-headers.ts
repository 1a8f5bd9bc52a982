export const POLICY = 'Content-Security-Policy';

/** Not among Astro's directives, because a prerendered page's `<meta>` cannot carry it. */
const NO_FRAMING = "frame-ancestors 'none'";

/** For JSON, photos and plain text, should a browser ever take one for a page. */
const INERT_POLICY = `default-src 'none'; base-uri 'none'; form-action 'none'; ${NO_FRAMING}`;

const everywhere = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'geolocation=(), microphone=()',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

/** Leaves subdomains alone: the shop's owner may have others that are not on https. */
export const httpsHeaders: Readonly<Record<string, string>> = {
  'Strict-Transport-Security': 'max-age=31536000',
};

/** For the built files. A prerendered page obeys both this policy and the one in its `<meta>`. */
export const securityHeaders: Readonly<Record<string, string>> = {
  ...everywhere,
  [POLICY]: `base-uri 'none'; form-action 'self'; object-src 'none'; ${NO_FRAMING}`,
};

/** Null leaves it to Astro, which renders an error page in place of an empty reply. */
function policyFor(headers: Headers): string | null {
  const pagePolicy = headers.get(POLICY);
  if (pagePolicy) return `${pagePolicy.replace(/;\s*$/, '')}; ${NO_FRAMING}`;
  const type = headers.get('Content-Type');
  return type && !type.includes('html') ? INERT_POLICY : null;
}

/** Nothing is cached unless it asks to be, so a forgotten header cannot leak a personal reply. */
export function secureByDefault(headers: Headers, { url }: Pick<Request, 'url'>): void {
  const added = url.startsWith('https:') ? { ...everywhere, ...httpsHeaders } : everywhere;
  for (const [name, value] of Object.entries(added)) headers.set(name, value);

  const policy = policyFor(headers);
  if (policy) headers.set(POLICY, policy);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
}
