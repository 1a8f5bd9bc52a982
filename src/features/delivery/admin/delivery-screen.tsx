import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { UnweighedAlert } from '#features/catalog/admin/unweighed-alert.tsx';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import { deliveryApi } from './delivery-api.ts';
import { SettingsCard } from './settings-card.tsx';
import { ZipCodeTrial } from './zip-code-trial.tsx';
import { ZoneDialog } from './zone-dialog.tsx';
import { ZoneList } from './zone-list.tsx';

export function Screen(): ReactNode {
  const query = useQuery({
    queryKey: ['delivery'],
    queryFn: () => answerTo(deliveryApi.index.$get()),
  });
  return (
    <>
      <PageHeader title="Entrega" description="Onde a loja entrega, por quanto e em que prazo">
        <ZoneDialog />
      </PageHeader>
      <Loaded query={query}>
        {({ zones, ...settings }) => (
          <div className="grid items-start gap-4 @3xl:grid-cols-[1fr_23rem]">
            <div className="min-w-0 space-y-4">
              {!settings.hasDelivery && (
                <Alert title="As entregas estão desligadas">
                  Os clientes só podem retirar na loja. As zonas ficam guardadas.
                </Alert>
              )}
              {(settings.kilosPerDay !== null ||
                settings.kilosPerPeriod !== null ||
                zones.some((zone) => zone.kilosPerTrip)) && <UnweighedAlert />}
              {(settings.hasDelivery || zones.length > 0) && (
                <Card title="Zonas de entrega">
                  <ZoneList zones={zones} />
                </Card>
              )}
              {settings.hasDelivery && zones.length > 0 && <ZipCodeTrial />}
            </div>
            <SettingsCard settings={settings} hasZones={zones.length > 0} />
          </div>
        )}
      </Loaded>
    </>
  );
}
