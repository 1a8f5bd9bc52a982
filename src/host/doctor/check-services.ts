import { checkPayment } from '#features/payments/server/infinitepay.ts';
import { configFrom } from '#server/config.ts';
import type { Environment } from '#server/environment.ts';
import { rootCause } from '#server/log.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import { advice, problem, type Finding } from './finding.ts';

const TIMEOUT_MS = 10_000;

/** Asks about a payment that does not exist, which moves no money and still proves the handle. */
async function checkInfinitePay(environment: Environment): Promise<Finding[]> {
  const { infinitePay } = configFrom(environment, {
    siteUrl: siteUrlOf(environment),
    authSecret: '',
  });
  if (!infinitePay) return [];
  try {
    await checkPayment(infinitePay, {
      orderNsu: 'doctor',
      transactionNsu: crypto.randomUUID(),
      slug: 'doctor',
    });
    return [{ level: 'ok', text: 'InfinitePay answers for this handle.' }];
  } catch (error) {
    return [problem(`Payments cannot be checked: ${rootCause(error).message}`)];
  }
}

async function checkSite(environment: Environment): Promise<Finding[]> {
  const url = `${siteUrlOf(environment)}/api/health`;
  if (environment.OFFLINE === '1' && !isLoopback(url)) return [];

  const answer = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  await answer?.body?.cancel();
  if (!answer) return [advice(`Nothing answers at ${url}; the shop is not running there yet.`)];
  return [
    answer.ok
      ? { level: 'ok', text: 'The running shop is healthy.' }
      : problem(`${url} answers ${answer.status}.`),
  ];
}

export async function checkServices(environment: Environment): Promise<Finding[]> {
  return (await Promise.all([checkInfinitePay(environment), checkSite(environment)])).flat();
}
