import { addressLines } from '#lib/address.ts';
import { formatDay } from '#lib/dates.ts';
import { formatDocument } from '#lib/document.ts';
import type { Facts } from '#lib/facts.ts';
import { formatPhone } from '#lib/phone.ts';
import type { AddressEntry, Profile } from './contracts.ts';

// For telling a customer what another tab changed. Never for the audit log: these are personal.

export function profileFacts({ fullName, phone, documentNumber, birthDate }: Profile): Facts {
  return {
    'Nome completo': fullName,
    Telefone: phone && formatPhone(phone),
    'CPF ou CNPJ': documentNumber && formatDocument(documentNumber),
    'Data de nascimento': birthDate && formatDay(birthDate),
  };
}

export function addressFacts({ label, recipientName, phone, address }: AddressEntry): Facts {
  return {
    Identificação: label,
    'Nome do destinatário': recipientName,
    Telefone: formatPhone(phone),
    Endereço: addressLines(address).join(', '),
  };
}
