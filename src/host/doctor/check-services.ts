import { checkPayment } from '#features/payments/server/infinitepay.ts';
import { configFrom } from '#server/config.ts';
import type { Environment } from '#server/environment.ts';
import { rootCause } from '#server/log.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import { advice, finding, problem, type Finding } from './finding.ts';

const TIMEOUT_MS = 10_000;

/** Asks about a payment that does not exist, which moves no money and still proves the handle. */
export async function checkInfinitePay(environment: Environment): Promise<Finding[]> {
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

/** Follows no redirect, and takes no parked page for the shop: neither would get the webhook. */
export async function checkSite(environment: Environment): Promise<Finding[]> {
  const url = `${siteUrlOf(environment)}/api/health`;
  if (environment.OFFLINE === '1' && !isLoopback(url)) return [];

  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch(url, { redirect: 'manual', signal }).catch(() => null);
  await answer?.body?.cancel();
  if (!answer) return [advice(`Nothing answers at ${url}; the shop is not running there yet.`)];

  const location = answer.headers.get('Location');
  if (location)
    return [problem(`${url} redirects to ${location}; set SITE_URL to the final address.`)];
  if (!answer.ok) return [problem(`${url} answers ${answer.status}.`)];
  return [
    finding(
      answer.headers.get('Content-Type')?.includes('json') ?? false,
      'The running shop is healthy.',
      problem(`Something other than the shop answers at ${url}.`),
    ),
  ];
}
