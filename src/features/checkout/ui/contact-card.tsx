import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { loginPath } from '#features/auth/return-path.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { CheckoutFields } from './checkout-fields.ts';

/** With no `accountEmail`, it is a guest's. */
export function ContactCard({ accountEmail }: { accountEmail?: string }): ReactNode {
  const { register } = useFormContext<CheckoutFields>();
  const errors = useFormState<CheckoutFields>().errors.customer;
  const email = useWatch<CheckoutFields, 'customer.email'>({ name: 'customer.email' });
  const isOtherEmail = email.trim().toLowerCase() !== accountEmail;

  function field(name: keyof CheckoutFields['customer']) {
    return { error: errors?.[name]?.message, ...register(`customer.${name}`) };
  }

  return (
    <Card
      title="Dados de Contato"
      action={
        !accountEmail && (
          <a href={loginPath('/checkout')} className="link">
            Já tenho conta
          </a>
        )
      }
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Nome completo" autoComplete="name" {...field('name')} />
        {accountEmail && (
          <TextField
            label="Email"
            type="email"
            autoComplete="email"
            hint={
              isOtherEmail &&
              `Os avisos do pedido vão só para o email da sua conta, ${accountEmail}.`
            }
            {...field('email')}
          />
        )}
        <TextField
          label={accountEmail ? 'Telefone' : 'WhatsApp'}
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
