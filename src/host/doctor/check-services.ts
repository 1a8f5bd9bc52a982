import { realAccount } from '#features/payments/server/account.ts';
import { checkPayment } from '#features/payments/server/infinitepay.ts';
import { paymentConfigFrom } from '#server/config.ts';
import type { Environment } from '#server/environment.ts';
import { rootCause } from '#server/log.ts';
import { isLoopback, siteUrlOf } from '../site-address.ts';
import { advice, finding, problem, type Finding } from './finding.ts';

const TIMEOUT_MS = 10_000;

/** Asks about a payment that does not exist, which moves no money and still proves the handle. */
export async function checkInfinitePay(environment: Environment): Promise<Finding[]> {
  const account = realAccount(paymentConfigFrom(environment), environment.INFINITEPAY_HANDLE ?? '');
  if (!account) return [];
  try {
    await checkPayment(account, {
      orderNsu: 'doctor',
      transactionNsu: crypto.randomUUID(),
      slug: 'doctor',
    });
    return [{ level: 'ok', text: 'InfinitePay answers for this handle.' }];
  } catch (error) {
    return [problem(`Payments cannot be checked: ${rootCause(error).message}`)];
  }
}

/** The shop never asks for a login at this address, so whoever does stands in front of it. */
function isLoginWall({ status, headers }: Response): boolean {
  const leadsTo = URL.parse(headers.get('Location') ?? '')?.hostname ?? '';
  return status === 401 || status === 403 || /(^|\.)netlify\.com$/.test(leadsTo);
}

/** Follows no redirect, and takes no parked page for the shop: neither would get the webhook. */
export async function checkSite(environment: Environment): Promise<Finding[]> {
  const url = `${siteUrlOf(environment)}/api/health`;
  if (environment.OFFLINE === '1' && !isLoopback(url)) return [];

  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch(url, { redirect: 'manual', signal }).catch(() => null);
  await answer?.body?.cancel();
  if (!answer) return [advice(`Nothing answers at ${url}; the shop is not running there yet.`)];

  if (isLoginWall(answer)) {
    return [
      problem(
        `${url} is behind a login, which stops shoppers and InfinitePay's webhook. A new Netlify project is private: make it public, then press "Reconstruir loja".`,
      ),
    ];
  }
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
