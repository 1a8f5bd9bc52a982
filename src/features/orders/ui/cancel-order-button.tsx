import { useState, type ReactNode } from 'react';
import { messageOf } from '#lib/api.ts';
import type { ButtonLook } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { toast } from '#ui/toast.ts';
import { shortOrderId } from '../order-labels.ts';
import { cancelOrder } from './orders-api.ts';

interface CancelOrderButtonProps extends ButtonLook {
  orderId: string;
  /** Called after a refusal too, since that means the order is not what the screen shows. */
  onSettled: () => void;
}

export function CancelOrderButton({
  orderId,
  onSettled,
  ...look
}: CancelOrderButtonProps): ReactNode {
  const [stage, setStage] = useState<'closed' | 'asking' | 'cancelling'>('closed');

  async function cancel() {
    setStage('cancelling');
    try {
      await cancelOrder(orderId);
      toast({ title: 'Pedido cancelado' });
    } catch (error) {
      toast({
        title: 'Erro ao cancelar pedido',
        description: messageOf(error),
        variant: 'destructive',
      });
    }
    setStage('closed');
    onSettled();
  }

  return (
    <>
      <Button variant="outline" {...look} onClick={() => setStage('asking')}>
        Cancelar pedido
      </Button>
      <ConfirmDialog
        open={stage !== 'closed'}
        title={`Cancelar o pedido #${shortOrderId(orderId)}?`}
        description="Os produtos deixam de ficar reservados para você. Se você já pagou, não cancele: aguarde a confirmação."
        confirmLabel="Sim, cancelar"
        cancelLabel="Manter pedido"
        destructive
        busy={stage === 'cancelling'}
        onConfirm={cancel}
        onClose={() => setStage('closed')}
      />
    </>
  );
}
