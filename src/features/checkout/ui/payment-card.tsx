import { clsx } from 'clsx';
import { CreditCard, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { OrderTerms } from '#server/schema/orders.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import type { WayToPay } from '../ways-to-pay.ts';
import type { CheckoutFields } from './checkout-fields.ts';

interface PaymentCardProps {
  ways: readonly WayToPay[];
  chosen: OrderTerms;
}

export function PaymentCard({ ways, chosen }: PaymentCardProps): ReactNode {
  const { register, setValue } = useFormContext<CheckoutFields>();
  const { errors } = useFormState<CheckoutFields>();

  return (
    <Card title="Forma de Pagamento">
      <div role="radiogroup" aria-label="Como pagar" className="space-y-2">
        {ways.map(({ terms, label, hint, isAllowed }) => (
          <div
            key={terms}
            className={clsx(
              // The label is stretched over the box, so that a thumb can land anywhere on it.
              'relative flex items-start justify-between gap-3 rounded-lg border p-4 [&_input]:relative [&_input]:z-1 [&_label]:after:absolute [&_label]:after:inset-0',
              terms === chosen ? 'border-brand bg-brand-soft' : 'border-line-strong',
            )}
          >
            <Checkbox
              type="radio"
              name="payment_method"
              value={terms === 'prepaid' ? 'infinitepay' : terms}
              checked={terms === chosen}
              disabled={!isAllowed}
              onChange={() => setValue('terms', terms)}
              label={label}
              hint={hint}
            />
            {terms === 'prepaid' && (
              <span aria-hidden className="flex gap-2 text-heading">
                <QrCode />
                <CreditCard />
              </span>
            )}
          </div>
        ))}
      </div>
      {chosen === 'on_delivery' && (
        <TextField
          label="Troco para (R$)"
          className="mt-4"
          inputMode="decimal"
          placeholder="Opcional, se for pagar em dinheiro"
          error={errors.changeFor?.message}
          {...register('changeFor')}
        />
      )}
    </Card>
  );
}
