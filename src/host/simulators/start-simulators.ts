import { join } from 'node:path';
import type { Environment } from '#server/environment.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import type { Teardown } from '../teardown.ts';
import { startInfinitePaySimulator } from './infinitepay/server.ts';

const SIMULATED_HANDLE = 'loja-simulada';

/** A shop that strangers can reach must never take pretend money. */
function simulatesPayment(environment: Environment): boolean {
  if (!environment.INFINITEPAY_HANDLE) return isLoopback(siteUrlOf(environment));
  return environment.OFFLINE === '1' && !environment.INFINITEPAY_API_URL;
}

/** Starts the simulators this shop needs, and returns the variables that point its adapters at them. */
export async function startSimulators(
  environment: Environment,
  dataDir: string,
  teardown: Teardown,
): Promise<Partial<Environment>> {
  if (!simulatesPayment(environment)) return {};

  const handle = environment.INFINITEPAY_HANDLE ?? SIMULATED_HANDLE;
  const simulator = await startInfinitePaySimulator(handle, join(dataDir, 'simulator'));
  teardown.add(simulator.close);
  return { INFINITEPAY_HANDLE: handle, INFINITEPAY_API_URL: simulator.url };
}
