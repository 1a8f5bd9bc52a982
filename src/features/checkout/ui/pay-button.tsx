import { useState, type ReactNode } from 'react';
import { ApiError } from '#lib/api.ts';
import type { ButtonLook } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { whereToPay } from './where-to-pay.ts';

interface PayButtonProps extends ButtonLook {
  orderId: string;
  children: string;
}

export function PayButton({ orderId, ...button }: PayButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  usePageRestored(() => setBusy(false));

  async function pay() {
    setBusy(true);
    try {
      location.assign(await whereToPay(orderId));
    } catch (error) {
      // Trying again does not help with a balance too small for a link.
      const isTooLow = error instanceof ApiError && error.code === 'TOTAL_TOO_LOW';
      const description = isTooLow
        ? error.message
        : 'Não foi possível processar o pagamento. Tente novamente.';
      toast({ title: 'Erro', description, variant: 'destructive' });
      setBusy(false);
    }
  }

  return <Button {...button} busy={isBusy} onClick={pay} />;
}
