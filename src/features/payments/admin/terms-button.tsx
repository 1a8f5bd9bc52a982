import { useState, type ReactNode } from 'react';
import { useStatement } from '#features/credit/admin/credit-api.ts';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { ordersApi } from '#features/orders/admin/orders-api.ts';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Checkbox } from '#ui/field.tsx';
import { termsLabel } from '../pay-later.ts';
import { AmountField, typedCents } from './money-fields.tsx';

function TermsFields({ order }: { order: AdminOrder }): ReactNode {
  const { isPickup, changeForCents } = order;
  const isDelivered = order.status === 'delivered';
  const [isOnAccount, setOnAccount] = useState(isDelivered);
  const credit = useStatement(order.customerId).data?.credit;
  const creditHint =
    credit?.limitCents === null
      ? 'Este cliente não tem limite. O dono libera o fiado na página do cliente.'
      : credit && `${formatMoney(credit.availableCents)} disponíveis.`;
  return (
    <>
      <Checkbox
        type="radio"
        name="terms"
        value="on_delivery"
        label={termsLabel({ terms: 'on_delivery', isPickup })}
        disabled={isDelivered}
        checked={!isOnAccount}
        onChange={() => setOnAccount(false)}
      />
      <Checkbox
        type="radio"
        name="terms"
        value="on_account"
        label="Fiado"
        hint={creditHint}
        checked={isOnAccount}
        onChange={() => setOnAccount(true)}
      />
      {!isOnAccount && (
        <AmountField
          label="Troco para (R$)"
          placeholder="Opcional"
          required={false}
          defaultValue={changeForCents ? formatAmount(changeForCents) : ''}
        />
      )}
    </>
  );
}

/** Lets an order go ahead unpaid, or changes how one that already does is to be paid. */
export function TermsButton({ order }: { order: AdminOrder }): ReactNode {
  const { id, terms, status, balanceCents } = order;
  if (balanceCents <= 0 || (terms === 'on_account' && status === 'delivered')) return null;
  return (
    <ActionDialog
      opener={{
        label: terms === 'prepaid' ? 'Receber depois' : 'Mudar condição',
        variant: 'outline',
      }}
      title={`Quando o cliente paga os ${formatMoney(balanceCents)}?`}
      description={terms === 'prepaid' && 'O pedido pode sair sem pagamento e não expira mais.'}
      confirmLabel="Salvar condição"
      success={{ title: 'Condição de pagamento alterada' }}
      run={({ terms: chosen, amount }) =>
        answerTo(
          ordersApi[':id'].terms.$post({
            param: { id },
            json: {
              terms: chosen === 'on_account' ? chosen : 'on_delivery',
              changeForCents: amount?.trim() ? typedCents(amount) : undefined,
            },
          }),
        )
      }
    >
      <TermsFields order={order} />
    </ActionDialog>
  );
}
