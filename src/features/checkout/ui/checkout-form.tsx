import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Viewer } from '#features/auth/contracts.ts';
import { requestedLinesOf, type CartLine } from '#features/cart/cart-lines.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/field.tsx';
import { ContactCard } from './contact-card.tsx';
import { DeliveryCard } from './delivery-card.tsx';
import { DeliveryObstacle } from './delivery-obstacle.tsx';
import { checkoutFormSchema, initialFields, saveDraft } from './draft.ts';
import { PaymentCard } from './payment-card.tsx';
import { RedirectOverlay } from './redirect-overlay.tsx';
import { SummaryCard } from './summary-card.tsx';
import { useAddressBook } from './use-address-book.ts';
import { useCheckoutDelivery } from './use-checkout-delivery.ts';
import { useCheckoutPrice } from './use-checkout-price.ts';
import { useCheckout } from './use-checkout.ts';
import type { LastOrder } from './use-last-order.ts';

interface CheckoutFormProps {
  viewer: Viewer;
  cart: readonly CartLine[];
  lastOrder: LastOrder;
  modes: DeliveryModes;
  whatsApp: string;
}

export function CheckoutForm({
  viewer,
  cart,
  lastOrder,
  modes,
  whatsApp,
}: CheckoutFormProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(checkoutFormSchema),
    defaultValues: initialFields(viewer, modes),
  });
  const price = useCheckoutPrice(form.control, cart, lastOrder, modes);
  const delivery = useCheckoutDelivery(form.control, modes, price);
  const { problem, checkoutUrl, submit } = useCheckout(price.reload);
  const { errors, isSubmitting } = form.formState;
  const addressBook = useAddressBook(form);

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => saveDraft(viewer, values),
      }),
    [form, viewer],
  );

  const onSubmit = form.handleSubmit(async (fields) => {
    if (!price.isCurrent) return;
    price.forgetChanges();
    const items = requestedLinesOf(cart);
    await Promise.all([
      addressBook.saveIfWanted(fields),
      submit({ ...fields, items, expectedTotalCents: price.figures.totalCents }),
    ]);
  });

  return (
    <FormProvider {...form}>
      <form
        noValidate
        onSubmit={onSubmit}
        className="grid items-start gap-4 lg:grid-cols-[1fr_24rem] lg:gap-6"
      >
        <div className="min-w-0 space-y-4">
          <ContactCard />
          <DeliveryCard book={addressBook} delivery={delivery}>
            <DeliveryObstacle delivery={delivery} cart={cart} whatsApp={whatsApp} />
          </DeliveryCard>
          <PaymentCard />
          <Card title="Observações">
            <TextArea
              label="Observações do pedido"
              hideLabel
              rows={3}
              placeholder={
                delivery.hasZones
                  ? 'Opcional: quem recebe, acesso do caminhão'
                  : 'Opcional: ponto de referência, quem recebe, melhor horário'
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
