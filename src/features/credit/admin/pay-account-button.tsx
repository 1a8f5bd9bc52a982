import type { ReactNode } from 'react';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import {
  AmountField,
  chosenMethod,
  MethodField,
  typedCents,
} from '#features/payments/admin/money-fields.tsx';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import type { ButtonLook } from '#ui/button-class.ts';
import type { ListedAccount } from '../admin-contracts.ts';
import { creditApi } from './credit-api.ts';

interface PayAccountButtonProps extends ButtonLook {
  account: Pick<ListedAccount, 'id' | 'name' | 'owedCents'>;
}

export function PayAccountButton({ account, ...look }: PayAccountButtonProps): ReactNode {
  const { id, name, owedCents } = account;
  if (owedCents === 0) return null;
  return (
    <ActionDialog
      opener={{ label: 'Receber', ...look }}
      title={`Receber de ${name}`}
      description="O valor quita primeiro os pedidos mais antigos."
      confirmLabel="Registrar"
      success={{ title: 'Pagamento registrado' }}
      run={({ key = '', amount, method, note }) =>
        answerTo(
          creditApi[':id'].payments.$post({
            param: { id },
            header: { 'idempotency-key': key },
            json: { method: chosenMethod(method) ?? 'cash', amountCents: typedCents(amount), note },
          }),
        )
      }
    >
      <AsOpened name="key" value={randomKey()} />
      <AmountField
        label="Valor recebido (R$)"
        defaultValue={formatAmount(owedCents)}
        onFocus={({ target }) => target.select()}
        hint={`Deve ${formatMoney(owedCents)}. Se pagou só uma parte, mude o valor.`}
      />
      <MethodField label="Como o cliente pagou" />
      <PrivateNoteField />
    </ActionDialog>
  );
}
