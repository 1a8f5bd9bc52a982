import { useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Alert } from '#ui/alert.tsx';
import { Checkbox } from '#ui/field.tsx';
import { toast } from '#ui/toast.ts';
import type { holdRoutes } from '../server/hold-routes.ts';
import type { LargeHold } from '../server/large-holds.ts';

const holdsApi = hc<typeof holdRoutes>('/api/admin/orders/holds');

const amountOf = ({ totalCents, orderCount }: LargeHold): string =>
  `${formatMoney(totalCents)} em ${counted(orderCount, 'pedido')}`;

async function release(ticked: object): Promise<void> {
  const json = { customerIds: Object.keys(ticked) };
  const { blocked, cancelled, spared } = await answerTo(holdsApi.release.$post({ json }));
  toast({
    title: `${counted(blocked, 'cliente bloqueado', 'clientes bloqueados')}, ${counted(cancelled, 'pedido cancelado', 'pedidos cancelados')}`,
    description:
      spared > 0 ? 'Quem pagou ou ganhou prazo nesse meio-tempo não foi bloqueado.' : undefined,
  });
}

/** Nothing unless somebody holds more than the limit without paying. */
export function LargeHolds(): ReactNode {
  const holds = useQuery({
    queryKey: ['orders', 'holds'],
    queryFn: () => answerTo(holdsApi.index.$get()),
  }).data?.items;
  if (!holds?.length) return null;

  return (
    <Alert variant="warning" title="Muito estoque reservado sem pagamento">
      <p>
        O que passou do limite é cancelado se não for pago em uma hora. A loja só reconhece sozinha
        o que é pago pelo link. Se é uma compra de verdade, abra o pedido e use "Confirmar
        pagamento" quando o Pix chegar, ou "Receber depois" para dar prazo.
      </p>
      <ul className="my-2 list-disc pl-5 wrap-anywhere">
        {holds.map((hold) => (
          <li key={hold.customerId}>
            <Link to={`/admin/customers/${hold.customerId}`} className="link">
              {hold.name}
            </Link>
            : {amountOf(hold)}
          </li>
        ))}
      </ul>
      <ActionDialog
        // Or somebody who passes the limit while the dialog is open would join it already ticked.
        key={holds
          .map(({ customerId }) => customerId)
          .sort()
          .join()}
        opener={{ label: 'Bloquear e liberar', variant: 'outline' }}
        title="Bloquear e liberar o estoque?"
        description="Quem está marcado não faz novos pedidos. Os que fez no site e não pagou são cancelados, e os produtos voltam à venda."
        confirmLabel="Bloquear e cancelar pedidos"
        destructive
        run={release}
      >
        {holds.map((hold) => (
          <Checkbox
            key={hold.customerId}
            name={hold.customerId}
            label={hold.name}
            hint={amountOf(hold)}
            defaultChecked
          />
        ))}
      </ActionDialog>
    </Alert>
  );
}
