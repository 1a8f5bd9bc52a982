import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { Zone } from '../contracts.ts';
import { freightLabel } from '../freight.ts';
import { areaEntries } from '../typed-zone.ts';
import { formatKilos } from '../weight.ts';
import { deliveryApi } from './delivery-api.ts';
import { ZoneDialog } from './zone-dialog.tsx';

function areaOf({ area }: Zone): string {
  const entries = areaEntries(area).join(', ');
  return area.kind === 'city'
    ? `${area.city} - ${area.state}: ${entries || 'cidade toda'}`
    : `CEP ${entries}`;
}

function termsOf(zone: Zone): string {
  const { feeCents, leadDays, minimumCents, freeFromCents, payLaterUpToCents } = zone;
  const terms = [
    freightLabel({ method: 'delivery', cents: feeCents }),
    zone.kilosPerTrip && `viagens de até ${formatKilos(zone.kilosPerTrip)}`,
    leadDays === 0 ? 'no mesmo dia' : counted(leadDays, 'dia útil', 'dias úteis'),
    minimumCents > 0 && `mínimo de ${formatMoney(minimumCents)}`,
    freeFromCents !== null && `grátis a partir de ${formatMoney(freeFromCents)}`,
    payLaterUpToCents && `paga na entrega até ${formatMoney(payLaterUpToCents)}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

export function ZoneList({ zones }: { zones: readonly Zone[] }): ReactNode {
  if (zones.length === 0) {
    return (
      <EmptyState
        icon={Truck}
        title="Nenhuma zona de entrega"
        description='Sem zonas, a loja aceita pedidos de qualquer lugar com o frete "A calcular" e cobra só os produtos. A lei pede que o frete apareça antes do pagamento.'
      />
    );
  }
  return (
    <ul aria-label="Zonas de entrega" className="divide-y">
      {zones.map((zone) => (
        <li key={zone.id} className="flex flex-wrap items-center gap-2 py-3 first:pt-0 last:pb-0">
          <div className="min-w-0 flex-1 basis-64">
            <h3 className="font-bold text-heading">{zone.name}</h3>
            <p className="line-clamp-2 text-sm text-muted">{areaOf(zone)}</p>
            <p className="text-sm font-semibold">{termsOf(zone)}</p>
          </div>
          <ZoneDialog zone={zone} />
          <ActionDialog
            opener={{ label: 'Excluir', variant: 'ghost', size: 'sm', className: 'text-danger!' }}
            title={`Excluir a zona ${zone.name}?`}
            description={
              zones.length === 1
                ? 'É a última zona: a loja volta a aceitar qualquer endereço, sem cobrar frete.'
                : 'Os pedidos já feitos não mudam.'
            }
            confirmLabel="Excluir zona"
            destructive
            success={{ title: 'Zona excluída' }}
            run={() => answerTo(deliveryApi.zones[':id'].$delete({ param: { id: zone.id } }))}
          />
        </li>
      ))}
    </ul>
  );
}
