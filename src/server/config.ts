import type { Environment } from './environment.ts';

export interface InfinitePayConfig {
  handle: string;
  apiUrl: string;
  /** Where a checkout link may point. A link to anywhere else is treated as a broken reply. */
  checkoutOrigins: readonly string[];
}

/** What the shop needs to know about where it runs, once the host has settled every default. */
export interface Config {
  /** The shop's own origin, with no trailing slash. */
  siteUrl: string;
  authSecret: string;
  /** Null: payment is off. */
  infinitePay: InfinitePayConfig | null;
}

const INFINITEPAY_API_URL = 'https://api.checkout.infinitepay.io';
const INFINITEPAY_CHECKOUT_ORIGINS = [
  'https://checkout.infinitepay.io',
  'https://checkout.infinitepay.com.br',
  'https://buy.infinitepay.io',
];

export function infinitePayAt(apiUrl: string, handle: string): InfinitePayConfig {
  const checkoutOrigins = [...INFINITEPAY_CHECKOUT_ORIGINS, new URL(apiUrl).origin];
  return { handle, apiUrl, checkoutOrigins };
}

/** The account the variables name, unless reaching it would break `OFFLINE`. */
export function configuredInfinitePay(environment: Environment): InfinitePayConfig | null {
  const { INFINITEPAY_HANDLE: handle, INFINITEPAY_API_URL: ownUrl } = environment;
  if (!handle) return null;
  if (ownUrl) return infinitePayAt(ownUrl, handle);
  if (environment.OFFLINE === '1') return null;
  return { handle, apiUrl: INFINITEPAY_API_URL, checkoutOrigins: INFINITEPAY_CHECKOUT_ORIGINS };
}
