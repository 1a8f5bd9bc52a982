import { hc } from 'hono/client';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import type { CartPriceRequest } from '../contracts.ts';
import type { estimateRoutes } from '../server/routes.ts';
import { askAboutCart, takeIn, type FetchHeldLines } from './check-cart.ts';

const estimates = hc<typeof estimateRoutes>('/api/estimates');

interface EstimateButtonProps {
  request: CartPriceRequest;
  fetchHeld: FetchHeldLines;
  /** The figures on screen are no longer the shop's. */
  onOutdated: () => void;
}

/** Checks the cart first, so that an orçamento never holds what the shopper has not seen. */
export function EstimateButton({ request, fetchHeld, onOutdated }: EstimateButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);

  async function openIfUnchanged() {
    const { changes } = takeIn(await askAboutCart(request, fetchHeld));
    if (changes.length > 0) {
      onOutdated();
      scrollTo({ top: 0 });
      toast({ title: 'O carrinho mudou', description: 'Confira e gere o orçamento de novo.' });
      return;
    }
    const { items, method, address } = request;
    const json = { items, method, zipCode: address.zipCode };
    const { code } = await answerTo(estimates.index.$post({ json }));
    location.assign(`/orcamento/${code}`);
  }

  async function open() {
    setBusy(true);
    await openIfUnchanged().catch((error: unknown) =>
      toast({
        title: 'Erro ao gerar orçamento',
        description: messageOf(error),
        variant: 'destructive',
      }),
    );
    setBusy(false);
  }

  return (
    <Button variant="outline" className="mt-3 w-full" busy={isBusy} onClick={open}>
      {!isBusy && <FileText aria-hidden />}
      Gerar orçamento
    </Button>
  );
}
