import { hc } from 'hono/client';
import { useState, type ReactNode } from 'react';
import { fetchPaymentLink } from '#features/checkout/ui/checkout-api.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { withKeyOf } from '#features/orders/ui/order-keys.ts';
import { answerTo, ApiError, messageOf } from '#lib/api.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { quoteRoutes } from '../server/routes.ts';

const quotes = hc<typeof quoteRoutes>('/api/orders')[':id'];

interface QuoteAnswerProps {
  order: OrderDetail;
  reload: () => void;
}

export function QuoteAnswer({
  order: { id, terms, totalCents },
  reload,
}: QuoteAnswerProps): ReactNode {
  const paysNow = terms === 'prepaid';
  const [isBusy, setBusy] = useState(false);
  const [isDeclining, setDeclining] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  usePageRestored(() => setBusy(false));

  async function answer(choice: 'accept' | 'decline'): Promise<void> {
    setBusy(true);
    setRefusal(undefined);
    try {
      const request = { param: { id }, json: { expectedTotalCents: totalCents } };
      const { status } = await answerTo(quotes[choice].$post(request, withKeyOf(id)));
      const isToPay = choice === 'accept' && paysNow && status === 'pending';
      // With payment off, or the provider down, the order stands and its page says how to pay.
      const link = isToPay ? await fetchPaymentLink(id).catch(() => null) : null;
      if (link) return location.assign(link.checkoutUrl);
    } catch (error) {
      const isTheirsToSettle = error instanceof ApiError && error.code === 'TOTAL_CHANGED';
      setRefusal(
        isTheirsToSettle ? error.message : `${messageOf(error)} Se precisar, fale com a loja.`,
      );
    }
    setBusy(false);
    setDeclining(false);
    reload();
  }

  return (
    <div className="sticky bottom-0 z-50 space-y-2 card p-3 shadow-raised print:hidden">
      {refusal && (
        <Alert variant="destructive" title="Não foi possível concluir">
          {refusal}
        </Alert>
      )}
      <div className="flex justify-end gap-3">
        <Button variant="ghost" disabled={isBusy} onClick={() => setDeclining(true)}>
          Recusar
        </Button>
        <Button className="max-sm:flex-1" busy={isBusy} onClick={() => answer('accept')}>
          {paysNow ? 'Aceitar e pagar' : 'Aceitar orçamento'}
        </Button>
      </div>
      <ConfirmDialog
        open={isDeclining}
        title="Recusar o orçamento?"
        description="Depois disso, só a loja pode fazer outro."
        confirmLabel="Recusar"
        cancelLabel="Voltar"
        destructive
        busy={isBusy}
        onConfirm={() => answer('decline')}
        onClose={() => setDeclining(false)}
      />
    </div>
  );
}
