import type { PublicSettings } from './definitions.ts';

/** Who the shop is, for the head of a printed sheet. */
export function issuerLines(settings: PublicSettings): string[] {
  const { company_name, legal_name, legal_cnpj, contact_address, contact_phone, contact_email } =
    settings;
  const lines = [
    [company_name],
    [legal_name, legal_cnpj && `CNPJ ${legal_cnpj}`],
    [contact_address],
    [contact_phone, contact_email],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean);
}
