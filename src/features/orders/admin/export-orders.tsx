import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { fileFrom } from '#lib/api.ts';
import { dayOf } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { saveFile } from '#ui/admin/save-file.ts';
import { TextField } from '#ui/field.tsx';
import type { OrderFilter } from '../admin-contracts.ts';
import { ordersApi } from './orders-api.ts';

function PeriodFields(): ReactNode {
  const [today] = useState(() => dayOf(new Date()));
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <TextField
        label="De"
        name="from"
        type="date"
        required
        defaultValue={`${today.slice(0, 8)}01`}
      />
      <TextField label="Até" name="to" type="date" required defaultValue={today} />
    </div>
  );
}

export function ExportOrders({ filter }: { filter: OrderFilter }): ReactNode {
  return (
    <ActionDialog
      opener={{
        variant: 'outline',
        label: (
          <>
            <Download aria-hidden />
            Exportar para ERP
          </>
        ),
      }}
      title="Exportar pedidos para ERP"
      description="Um arquivo CSV com uma linha por item, para o seu sistema de gestão. O total do pedido se repete em cada linha: para somar no Excel, use as planilhas do Relatório. A busca e os filtros da lista valem para o arquivo."
      confirmLabel="Baixar CSV"
      run={async ({ from = '', to = '' }) => {
        const file = await fileFrom(ordersApi.export.$get({ query: { ...filter, from, to } }));
        saveFile(`pedidos-${from}-a-${to}.csv`, file);
      }}
    >
      <PeriodFields />
    </ActionDialog>
  );
}
