import { zodResolver } from '@hookform/resolvers/zod';
import { Lock } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Viewer } from '#features/auth/contracts.ts';
import type { CartLine } from '#features/cart/cart-lines.ts';
import { CartChanges } from '#features/cart/ui/cart-changes.tsx';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { PricedLines } from '#features/orders/ui/priced-lines.tsx';
import { subtotalCents } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/field.tsx';
import { ContactCard } from './contact-card.tsx';
import { DeliveryCard } from './delivery-card.tsx';
import { DeliveryObstacle } from './delivery-obstacle.tsx';
import { checkoutFormSchema, initialFields, saveDraft } from './draft.ts';
import { PaymentCard } from './payment-card.tsx';
import { RedirectOverlay } from './redirect-overlay.tsx';
import { useAddressBook } from './use-address-book.ts';
import { useCheckoutDelivery } from './use-checkout-delivery.ts';
import { useCheckout } from './use-checkout.ts';

interface CheckoutFormProps {
  viewer: Viewer;
  cart: readonly CartLine[];
  isOrdered: boolean;
  modes: DeliveryModes;
  whatsApp: string;
}

export function CheckoutForm({
  viewer,
  cart,
  isOrdered,
  modes,
  whatsApp,
}: CheckoutFormProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(checkoutFormSchema),
    defaultValues: initialFields(viewer, modes),
  });
  const delivery = useCheckoutDelivery(form.control, modes, subtotalCents(cart));
  const { changes, problem, checkoutUrl, submit } = useCheckout(isOrdered, delivery.reload);
  const { errors, isSubmitting } = form.formState;
  const addressBook = useAddressBook(form);
  const isBusy = isSubmitting || checkoutUrl !== null;

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => saveDraft(viewer, values),
      }),
    [form, viewer],
  );

  const lines = cart.map((line) => ({ ...line, productId: line.id, productName: line.name }));
  const onSubmit = form.handleSubmit((fields) =>
    Promise.all([
      addressBook.saveIfWanted(fields),
      submit({
        ...fields,
        items: lines.map(({ productId, quantity }) => ({ productId, quantity })),
        expectedTotalCents: subtotalCents(lines) + delivery.freight.cents,
      }),
    ]),
  );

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
        <Card title="Resumo do Pedido" className="lg:sticky lg:top-36">
          <PricedLines lines={lines} freight={delivery.freight} />
          <div className="mt-4 space-y-3">
            <CartChanges changes={changes} />
            {delivery.obstacle && (
              <p className="text-sm font-semibold text-warning">{delivery.obstacle.message}</p>
            )}
            {problem && changes.length === 0 && !delivery.obstacle && (
              <Alert variant="destructive">{problem}</Alert>
            )}
            <Button
              type="submit"
              size="lg"
              className="w-full"
              busy={isBusy}
              disabled={delivery.status === 'loading' || delivery.obstacle !== null}
            >
              {!isBusy && <Lock aria-hidden />}
              {isSubmitting ? 'Processando...' : 'Finalizar Pedido'}
            </Button>
            <p className="text-center text-sm text-muted">
              <a href="/carrinho" className="link">
                Voltar ao Carrinho
              </a>
            </p>
          </div>
        </Card>
      </form>
      {checkoutUrl && <RedirectOverlay checkoutUrl={checkoutUrl} />}
    </FormProvider>
  );
}
