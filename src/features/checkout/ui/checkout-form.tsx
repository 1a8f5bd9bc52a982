import type { ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import type { CartLine } from '#features/cart/cart-lines.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { formatMoney } from '#lib/money.ts';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/field.tsx';
import type { Shopper } from '../known-details.ts';
import { termsAmong, waysToPay } from '../ways-to-pay.ts';
import { requestOf } from './checkout-fields.ts';
import { ContactCard } from './contact-card.tsx';
import { DeliveryCard } from './delivery-card.tsx';
import { DeliveryObstacle } from './delivery-obstacle.tsx';
import { PaymentCard } from './payment-card.tsx';
import { RedirectOverlay } from './redirect-overlay.tsx';
import { SummaryCard } from './summary-card.tsx';
import { useAddressBook } from './use-address-book.ts';
import { useCheckoutDelivery } from './use-checkout-delivery.ts';
import { useCheckoutForm } from './use-checkout-form.ts';
import { useCheckoutPrice } from './use-checkout-price.ts';
import { useCheckout } from './use-checkout.ts';
import type { LastOrder } from './use-last-order.ts';

interface CheckoutFormProps {
  shopper: Shopper;
  cart: readonly CartLine[];
  lastOrder: LastOrder;
  modes: DeliveryModes;
  whatsApp: string;
  /** The shop has a payment provider. */
  isOnline: boolean;
}

export function CheckoutForm({
  shopper,
  cart,
  lastOrder,
  modes,
  whatsApp,
  isOnline,
}: CheckoutFormProps): ReactNode {
  const form = useCheckoutForm(shopper, modes);
  const price = useCheckoutPrice(form.control, cart, lastOrder, modes, shopper);
  const delivery = useCheckoutDelivery(form, modes, price);
  const { problem, checkoutUrl, submit } = useCheckout({
    isGuest: shopper.viewer === null,
    priceAgain: price.reload,
    reloadLastOrder: lastOrder.reload,
  });
  const { errors, isSubmitting } = form.formState;
  const addressBook = useAddressBook(form, shopper);
  const { totalCents } = price.figures;
  const ways = waysToPay({ ...delivery, isOnline, credit: shopper.credit, totalCents });
  const terms = termsAmong(ways, useWatch({ control: form.control, name: 'terms' }));

  const onSubmit = form.handleSubmit(async (fields) => {
    if (!price.isCurrent) return;
    // A coupon that was refused is not in the total that the shopper agrees to.
    const couponCode = price.figures.couponCode ?? undefined;
    const request = requestOf({ ...fields, terms, couponCode }, cart, totalCents);
    const { changeForCents = totalCents } = request;
    if (Number.isNaN(changeForCents) || changeForCents < totalCents) {
      const message = `Informe ${formatMoney(totalCents)} ou mais, ou deixe em branco`;
      return form.setError('changeFor', { message }, { shouldFocus: true });
    }
    if (fields.couponCode && !couponCode) form.setValue('couponCode', '');
    price.forgetChanges();
    await Promise.all([addressBook.saveIfWanted(fields), submit(request)]);
  });

  return (
    <FormProvider {...form}>
      <form
        noValidate
        onSubmit={onSubmit}
        className="grid items-start gap-4 lg:grid-cols-[1fr_24rem] lg:gap-6"
      >
        <div className="min-w-0 space-y-4">
          <ContactCard accountEmail={shopper.viewer?.email} />
          <DeliveryCard book={addressBook} delivery={delivery}>
            <DeliveryObstacle
              delivery={delivery}
              lines={cart}
              figures={price.figures}
              whatsApp={whatsApp}
            />
          </DeliveryCard>
          <PaymentCard ways={ways} chosen={terms} />
          <Card title="Observações">
            <TextArea
              label="Observações do pedido"
              hideLabel
              rows={3}
              placeholder={
                delivery.hasZones
                  ? 'Opcional: acesso do caminhão'
                  : 'Opcional: ponto de referência, melhor horário'
              }
              error={errors.notes?.message}
              {...form.register('notes')}
            />
          </Card>
        </div>
        <SummaryCard
          price={price}
          obstacle={delivery.obstacle}
          problem={problem}
          isSubmitting={isSubmitting}
          isLeaving={checkoutUrl !== null}
        />
      </form>
      {checkoutUrl && <RedirectOverlay checkoutUrl={checkoutUrl} />}
    </FormProvider>
  );
}
