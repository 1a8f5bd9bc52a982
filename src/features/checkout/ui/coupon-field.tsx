import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { asCouponCode, LONGEST_COUPON_CODE } from '#features/pricing/coupon-code.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import type { CheckoutFields } from './checkout-fields.ts';
import type { CheckoutPrice } from './use-checkout-price.ts';

/** The form holds the code that was applied. A refused one stays, since a change of cart may cure it. */
export function CouponField({ price }: { price: CheckoutPrice }): ReactNode {
  const { setValue } = useFormContext<CheckoutFields>();
  const code = useWatch<CheckoutFields, 'couponCode'>({ name: 'couponCode' }) ?? '';
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? code;

  function apply(next: string): void {
    setValue('couponCode', asCouponCode(next).slice(0, LONGEST_COUPON_CODE));
    setTyped(null);
  }

  if (code && price.figures.couponCode === code) {
    return (
      <output className="flex items-center justify-between gap-3 text-sm font-semibold text-success">
        Cupom {code} aplicado
        <Button variant="ghost" size="sm" className="shrink-0" onClick={() => apply('')}>
          Remover cupom
        </Button>
      </output>
    );
  }
  if (!code && !price.priced?.hasLiveCoupon) return null;

  const isAnswered = text === code && price.pricedFor?.couponCode === code;
  return (
    <div className="flex items-start gap-2">
      <TextField
        label="Cupom de desconto"
        className="min-w-0 flex-1"
        autoCapitalize="characters"
        autoComplete="off"
        enterKeyHint="done"
        maxLength={LONGEST_COUPON_CODE}
        value={text}
        error={(isAnswered && price.priced?.couponProblem) || undefined}
        onChange={({ target }) => setTyped(target.value)}
        // Or a code that was typed and never applied would be lost at "Finalizar Pedido".
        onBlur={() => apply(text)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          apply(text);
        }}
      />
      <Button variant="outline" className="mt-6.5" onClick={() => apply(text)}>
        Aplicar
      </Button>
    </div>
  );
}
