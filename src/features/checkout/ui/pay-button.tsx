import { useState, type ReactNode } from 'react';
import { ApiError } from '#lib/api.ts';
import type { ButtonLook } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { fetchPaymentLink } from './checkout-api.ts';

function reportFailure(error: unknown): void {
  const isClosed = error instanceof ApiError && error.code === 'ORDER_CLOSED';
  const description = isClosed
    ? error.message
    : 'Não foi possível processar o pagamento. Tente novamente.';
  toast({ title: 'Erro', description, variant: 'destructive' });
}

interface PayButtonProps extends ButtonLook {
  orderId: string;
  children: string;
}

/** Asks the shop first: the provider's link would take money for an order that is paid or expired. */
export function PayButton({ orderId, ...button }: PayButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  usePageRestored(() => setBusy(false));

  async function pay() {
    setBusy(true);
    try {
      const { status, checkoutUrl } = await fetchPaymentLink(orderId);
      location.assign(status === 'pending' ? checkoutUrl : `/pedido-confirmado/${orderId}`);
    } catch (error) {
      reportFailure(error);
      setBusy(false);
    }
  }

  return <Button {...button} busy={isBusy} onClick={pay} />;
}
