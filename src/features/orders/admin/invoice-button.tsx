import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { TextField } from '#ui/field.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { ordersApi } from './orders-api.ts';

export function InvoiceButton({ order }: { order: AdminOrder }): ReactNode {
  const { id, invoiceNumber } = order;
  return (
    <ActionDialog
      opener={{
        label: invoiceNumber ? `Nota fiscal ${invoiceNumber}` : 'Nota fiscal',
        variant: 'outline',
      }}
      title="Nota fiscal do pedido"
      description="Emita a nota no seu sistema e anote o número aqui. Ele vale na busca de pedidos e sai nas planilhas do relatório."
      confirmLabel="Salvar"
      success={{ title: 'Nota fiscal salva' }}
      editing={{ number: invoiceNumber }}
      run={({ number = '' }, { seen }) =>
        answerTo(ordersApi[':id'].invoice.$post({ param: { id }, json: { number, seen } }))
      }
    >
      <TextField
        label="Número da nota"
        name="number"
        inputMode="numeric"
        autoComplete="off"
        defaultValue={invoiceNumber ?? ''}
      />
    </ActionDialog>
  );
}
