import { formatPercent } from '#features/pricing/basis-points.ts';
import { formatDocument } from '#lib/document.ts';
import type { Facts } from '#lib/facts.ts';
import { formatPhone } from '#lib/phone.ts';
import type { CustomerDetail } from './admin-contracts.ts';

export type CustomerFields = Pick<
  CustomerDetail,
  'fullName' | 'phone' | 'email' | 'document' | 'note' | 'discountBasisPoints'
>;

function personalFacts({ fullName, phone, email, document, note }: CustomerFields) {
  return {
    Nome: fullName,
    Telefone: phone && formatPhone(phone),
    Email: email,
    'CPF ou CNPJ': document && formatDocument(document),
    Anotações: note,
  };
}

export function customerFacts(customer: CustomerFields): Facts {
  return { ...personalFacts(customer), Desconto: formatPercent(customer.discountBasisPoints) };
}

/** The audit log stays for good, so of personal data it says only that it changed. */
export function auditedFacts(customer: CustomerFields): Facts {
  const unshown = Object.entries(personalFacts(customer)).map(
    ([label, text]) => [label, { unshown: text }] as const,
  );
  return { ...customerFacts(customer), ...Object.fromEntries(unshown) };
}
