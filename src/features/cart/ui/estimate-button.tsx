import { hc } from 'hono/client';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import { requestedLinesOf, type CartLine } from '../cart-lines.ts';
import type { EstimateRequest } from '../contracts.ts';
import type { estimateRoutes } from '../server/routes.ts';

const estimates = hc<typeof estimateRoutes>('/api/estimates');

type EstimateButtonProps = Omit<EstimateRequest, 'items'> & { lines: readonly CartLine[] };

export function EstimateButton({ lines, ...shipping }: EstimateButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);

  async function open() {
    setBusy(true);
    try {
      const items = requestedLinesOf(lines);
      const { code } = await answerTo(estimates.index.$post({ json: { items, ...shipping } }));
      location.assign(`/orcamento/${code}`);
    } catch (error) {
      toast({
        title: 'Erro ao gerar orçamento',
        description: messageOf(error),
        variant: 'destructive',
      });
    }
    setBusy(false);
  }

  return (
    <Button variant="outline" className="mt-3 w-full" busy={isBusy} onClick={open}>
      {!isBusy && <FileText aria-hidden />}
      Gerar orçamento
    </Button>
  );
}
