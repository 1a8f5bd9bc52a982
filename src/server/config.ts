import type { Environment } from './environment.ts';

interface PaymentService {
  apiUrl: string;
  /** Where a checkout link may point. A link to anywhere else is treated as a broken reply. */
  checkoutOrigins: readonly string[];
}

export interface InfinitePayConfig extends PaymentService {
  handle: string;
  isSimulated: boolean;
}

/** What the host knows of payment. The handle may also come from the shop's settings. */
export interface PaymentConfig {
  /** The variable's, which wins over a stored one. */
  fixedHandle: string | null;
  /** Null: it may not be reached from here. */
  provider: PaymentService | null;
  /** Takes the provider's place while there is no handle, or no provider. */
  simulator: InfinitePayConfig | null;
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
  payment: PaymentConfig;
  /** Null: that service is not to be asked. */
  zipCodeServices: { viaCep: string | null; brasilApi: string | null };
}

const INFINITEPAY_API_URL = 'https://api.checkout.infinitepay.io';
const INFINITEPAY_CHECKOUT_ORIGINS = [
  'https://checkout.infinitepay.io',
  'https://checkout.infinitepay.com.br',
  'https://buy.infinitepay.io',
];

export interface RunningSimulator {
  url: string;
  handle: string;
}

function serviceAt(apiUrl: string): PaymentService {
  return { apiUrl, checkoutOrigins: [...INFINITEPAY_CHECKOUT_ORIGINS, new URL(apiUrl).origin] };
}

function providerOf({ INFINITEPAY_API_URL: ownUrl, OFFLINE }: Environment): PaymentService | null {
  if (ownUrl) return serviceAt(ownUrl);
  if (OFFLINE === '1') return null;
  return { apiUrl: INFINITEPAY_API_URL, checkoutOrigins: INFINITEPAY_CHECKOUT_ORIGINS };
}

export function paymentConfigFrom(
  environment: Environment,
  simulator?: RunningSimulator,
): PaymentConfig {
  return {
    fixedHandle: environment.INFINITEPAY_HANDLE ?? null,
    provider: providerOf(environment),
    simulator: simulator
      ? { ...serviceAt(simulator.url), handle: simulator.handle, isSimulated: true }
      : null,
  };
}

/** Under `OFFLINE`, a service is reached only at an address that the variables give. */
export function configFrom(
  environment: Environment,
  site: Pick<Config, 'siteUrl' | 'authSecret'>,
  simulator?: RunningSimulator,
): Config {
  const unlessOffline = (url: string): string | null => (environment.OFFLINE === '1' ? null : url);
  return {
    ...site,
    isOffline: environment.OFFLINE === '1',
    buildHookUrl: environment.NETLIFY_BUILD_HOOK ?? null,
    payment: paymentConfigFrom(environment, simulator),
    zipCodeServices: {
      viaCep: environment.VIACEP_API_URL ?? unlessOffline('https://viacep.com.br'),
      brasilApi: environment.BRASILAPI_URL ?? unlessOffline('https://brasilapi.com.br'),
    },
  };
}
