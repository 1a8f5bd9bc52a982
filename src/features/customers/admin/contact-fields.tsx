import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDocument } from '#lib/document.ts';
import { formatPhone, isValidPhone, nationalPhone } from '#lib/phone.ts';
import { Alert } from '#ui/alert.tsx';
import { TextField } from '#ui/field.tsx';
import type { CustomerDetail } from '../admin-contracts.ts';
import { nameOf } from './customer-name.ts';
import { useCustomerSearch } from './use-customer-search.ts';

/** A warning and no refusal: a foreman and his boss may give one number. */
function SamePhone({ typed, ownId }: { typed: string; ownId: string | undefined }): ReactNode {
  const phone = nationalPhone(typed);
  const found = useCustomerSearch(isValidPhone(phone) ? phone : '').data?.items ?? [];
  const other = found.find((customer) => customer.phone === phone && customer.id !== ownId);
  if (!other) return null;
  return (
    <Alert variant="warning">
      Este telefone já está no cadastro de{' '}
      <Link to={`/admin/customers/${other.id}`} className="font-semibold underline">
        {nameOf(other)}
      </Link>
      .
    </Alert>
  );
}

export function ContactFields({ customer }: { customer?: CustomerDetail }): ReactNode {
  const [phone, setPhone] = useState(formatPhone(customer?.phone ?? ''));
  // As the dialog opened: the screen behind it refreshes by itself.
  const [shown] = useState(customer);
  return (
    <>
      <TextField
        label="Nome"
        name="fullName"
        autoComplete="off"
        defaultValue={shown?.fullName ?? ''}
      />
      <TextField
        label="Telefone"
        name="phone"
        type="tel"
        autoComplete="off"
        placeholder="(00) 00000-0000"
        value={phone}
        onChange={({ target }) => setPhone(target.value)}
      />
      <SamePhone typed={phone} ownId={shown?.id} />
      <TextField
        label="Email"
        name="email"
        inputMode="email"
        autoComplete="off"
        placeholder="Opcional"
        disabled={shown?.hasLogin}
        hint={shown?.hasLogin && 'É com ele que o cliente entra no site.'}
        defaultValue={shown?.email ?? ''}
      />
      <TextField
        label="CPF ou CNPJ"
        name="document"
        autoComplete="off"
        placeholder="Opcional"
        defaultValue={shown?.document ? formatDocument(shown.document) : ''}
      />
    </>
  );
}
