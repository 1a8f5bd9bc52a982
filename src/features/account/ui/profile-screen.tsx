import { MapPin, Package, ShieldCheck, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRequiredViewer } from '#features/auth/ui/use-required-viewer.ts';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { AddressesTab } from './addresses-tab.tsx';
import { OrdersTab } from './orders-tab.tsx';
import { ProfileTab } from './profile-tab.tsx';
import { SecurityTab } from './security-tab.tsx';

const sections = [
  { value: 'perfil', name: 'Perfil', Icon: User, Panel: ProfileTab },
  { value: 'enderecos', name: 'Endereços', Icon: MapPin, Panel: AddressesTab },
  { value: 'pedidos', name: 'Pedidos', Icon: Package, Panel: OrdersTab },
  { value: 'seguranca', name: 'Segurança', Icon: ShieldCheck, Panel: SecurityTab },
] as const;

const tabs = sections.map(({ value, name, Icon }) => ({
  value,
  label: (
    <>
      <Icon aria-hidden className="hidden size-4 sm:block" />
      {name}
    </>
  ),
}));

export function ProfileScreen(): ReactNode {
  const viewer = useRequiredViewer();
  const [asked, setAsked] = useState(() => new URLSearchParams(location.search).get('aba'));
  const { value, Panel } = sections.find((section) => section.value === asked) ?? sections[0];
  // Back, after signing out on a shared phone, must not bring the account up again.
  usePageRestored(viewer.reload);

  function open(tab: string) {
    setAsked(tab);
    history.replaceState(null, '', `?aba=${tab}`);
  }

  if (viewer.status === 'loading') return <Spinner />;
  if (viewer.status === 'failed') return <ErrorState onRetry={viewer.reload} />;
  return (
    <Tabs key={viewer.value.id} label="Minha conta" tabs={tabs} value={value} onChange={open}>
      <Panel viewer={viewer.value} onViewerChanged={viewer.reload} />
    </Tabs>
  );
}
