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
  /** No request may leave the machine. */
  isOffline: boolean;
  /** Null: there is none to call. */
  buildHookUrl: string | null;
  /** Null: payment is off. */
  infinitePay: InfinitePayConfig | null;
  /** Null: that service is not to be asked. */
  zipCodeServices: { viaCep: string | null; brasilApi: string | null };
}

const INFINITEPAY_API_URL = 'https://api.checkout.infinitepay.io';
const INFINITEPAY_CHECKOUT_ORIGINS = [
  'https://checkout.infinitepay.io',
  'https://checkout.infinitepay.com.br',
  'https://buy.infinitepay.io',
];

function infinitePayAt(apiUrl: string, handle: string): InfinitePayConfig {
  const checkoutOrigins = [...INFINITEPAY_CHECKOUT_ORIGINS, new URL(apiUrl).origin];
  return { handle, apiUrl, checkoutOrigins };
}

/** The account the variables name, unless reaching it would break `OFFLINE`. */
function configuredInfinitePay(environment: Environment): InfinitePayConfig | null {
  const { INFINITEPAY_HANDLE: handle, INFINITEPAY_API_URL: ownUrl } = environment;
  if (!handle) return null;
  if (ownUrl) return infinitePayAt(ownUrl, handle);
  if (environment.OFFLINE === '1') return null;
  return { handle, apiUrl: INFINITEPAY_API_URL, checkoutOrigins: INFINITEPAY_CHECKOUT_ORIGINS };
}

/** Under `OFFLINE`, a service is reached only at an address that the variables give. */
export function configFrom(
  environment: Environment,
  site: Pick<Config, 'siteUrl' | 'authSecret'>,
): Config {
  const unlessOffline = (url: string): string | null => (environment.OFFLINE === '1' ? null : url);
  return {
    ...site,
    isOffline: environment.OFFLINE === '1',
    buildHookUrl: environment.NETLIFY_BUILD_HOOK ?? null,
    infinitePay: configuredInfinitePay(environment),
    zipCodeServices: {
      viaCep: environment.VIACEP_API_URL ?? unlessOffline('https://viacep.com.br'),
      brasilApi: environment.BRASILAPI_URL ?? unlessOffline('https://brasilapi.com.br'),
    },
  };
}
