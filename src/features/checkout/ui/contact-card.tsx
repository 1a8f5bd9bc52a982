import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { CheckoutFields } from './draft.ts';

export function ContactCard(): ReactNode {
  const { register } = useFormContext<CheckoutFields>();
  const errors = useFormState<CheckoutFields>().errors.customer;

  function field(name: keyof CheckoutFields['customer']) {
    return { error: errors?.[name]?.message, ...register(`customer.${name}`) };
  }

  return (
    <Card title="Dados de Contato">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Nome completo" autoComplete="name" {...field('name')} />
        <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
        <TextField
          label="Telefone"
          type="tel"
          autoComplete="tel"
          placeholder="(00) 00000-0000"
          {...field('phone')}
        />
        {/* A CNPJ may hold letters, so this keeps the full keyboard. */}
        <TextField
          label="CPF ou CNPJ"
          placeholder="Opcional, para a nota fiscal"
          autoCapitalize="characters"
          {...field('document')}
        />
      </div>
    </Card>
  );
}
