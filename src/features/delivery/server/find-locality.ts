import { LRUCache } from 'lru-cache';
import type { Config } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { countAttempt } from '#server/throttle.ts';
import type { Locality } from '../contracts.ts';
import { askBrasilApi, askViaCep } from './zip-code-services.ts';

const HOUR_MS = 60 * 60 * 1000;

/** ViaCEP blocks an address that asks too much, for good. Null is a CEP that it does not know. */
const answers = new LRUCache<string, { locality: Locality | null }>({
  max: 5000,
  ttl: 24 * HOUR_MS,
});

async function askInTurn(
  services: Config['zipCodeServices'],
  zipCode: string,
): Promise<Locality | null> {
  let isUnknown = false;
  let failure: unknown;
  for (const [ask, baseUrl] of [
    [askViaCep, services.viaCep],
    [askBrasilApi, services.brasilApi],
  ] as const) {
    if (!baseUrl) continue;
    try {
      const locality = await ask(baseUrl, zipCode);
      if (locality) return locality;
      isUnknown = true;
    } catch (error) {
      failure ??= error;
    }
  }
  if (!isUnknown) throw new ShopError('ZIP_CODE_UNAVAILABLE', { cause: failure });
  return null;
}

/**
 * @param zipCode Eight digits.
 * @param network A visitor's, so that none can get the shop blocked by asking for every CEP.
 */
export async function findLocality(
  { config, db }: Shop,
  zipCode: string,
  network?: string,
): Promise<Locality> {
  const question = JSON.stringify([config.zipCodeServices, zipCode]);
  let answer = answers.get(question);
  if (!answer) {
    if (network) await countAttempt(db, ['zipCodeByNetwork', network]);
    answer = { locality: await askInTurn(config.zipCodeServices, zipCode) };
    answers.set(question, answer, answer.locality ? {} : { ttl: HOUR_MS });
  }
  if (!answer.locality) throw new ShopError('ZIP_CODE_NOT_FOUND');
  return answer.locality;
}
