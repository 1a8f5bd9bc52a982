import { join } from 'node:path';
import type { RunningSimulator } from '#server/config.ts';
import type { Environment } from '#server/environment.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import type { Teardown } from '../teardown.ts';
import { startInfinitePaySimulator } from './infinitepay/server.ts';
import { serveOnLoopback } from './loopback-server.ts';
import { zipCodeSimulator } from './zip-codes.ts';

const SIMULATED_HANDLE = 'loja-simulada';

/** A shop that strangers can reach must never take pretend money. */
function simulatesPayment(environment: Environment): boolean {
  if (!environment.INFINITEPAY_HANDLE) return isLoopback(siteUrlOf(environment));
  return environment.OFFLINE === '1' && !environment.INFINITEPAY_API_URL;
}

interface Simulators {
  payment?: RunningSimulator | undefined;
  /** These point the other adapters at their simulators. */
  variables: Partial<Environment>;
}

/** The payment simulator starts even beside a stored handle, which an owner may remove at any time. */
export async function startSimulators(
  environment: Environment,
  dataDir: string,
  teardown: Teardown,
): Promise<Simulators> {
  const variables: Partial<Environment> = {};
  let payment: RunningSimulator | undefined;

  if (simulatesPayment(environment)) {
    const handle = environment.INFINITEPAY_HANDLE ?? SIMULATED_HANDLE;
    const { url, close } = await startInfinitePaySimulator(handle, join(dataDir, 'simulator'));
    teardown.add(close);
    payment = { url, handle };
  }

  if (environment.OFFLINE === '1') {
    const { url, close } = await serveOnLoopback(zipCodeSimulator);
    teardown.add(close);
    variables.VIACEP_API_URL = environment.VIACEP_API_URL ?? url;
    variables.BRASILAPI_URL = environment.BRASILAPI_URL ?? url;
  }
  return { payment, variables };
}
