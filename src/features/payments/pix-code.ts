import { generatePixPayload } from '@brazilian-utils/brazilian-utils';
import type { Settings } from '#features/settings/definitions.ts';

type Payee = Pick<Settings, 'pix_key' | 'pix_city' | 'company_name'>;

/** The standard demands a name and a city in ASCII. Banks show the key's own holder instead. */
function printable(text: string, otherwise: string): string {
  return /[a-z]/i.test(text) ? text : otherwise;
}

/** A static code, or null while the shop has no key. `reference` shows on the shop's bank statement. */
export function pixCodeFor(
  { pix_key, pix_city, company_name }: Payee,
  { amountCents, reference }: { amountCents?: number; reference?: string },
): string | null {
  if (!pix_key) return null;
  return generatePixPayload({
    key: pix_key,
    merchantName: printable(company_name, 'LOJA'),
    merchantCity: printable(pix_city, 'BRASIL'),
    amount: amountCents && amountCents / 100,
    txid: reference,
  });
}
