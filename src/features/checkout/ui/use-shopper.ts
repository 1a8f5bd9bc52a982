import { useEffect } from 'react';
import { fetchAddresses, fetchOwnOrders } from '#features/account/ui/account-api.ts';
import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import { useLoaded, type Loading } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { Shopper } from '../known-details.ts';

const RECENT_ORDERS = 5;

async function fetchShopper(): Promise<Shopper | null> {
  const viewer = await fetchViewer();
  if (!viewer) return null;
  const [addresses, orders] = await Promise.all([
    fetchAddresses(),
    fetchOwnOrders({ page: 1, pageSize: RECENT_ORDERS }),
  ]);
  return { viewer, addresses, recentOrders: orders.items };
}

/** Null for a visitor. Asked again on each return to this tab: another may have edited the profile. */
export function useShopper(): Loading<Shopper | null> {
  const shopper = useLoaded(fetchShopper);
  const { reload } = shopper;
  usePageRestored(reload);
  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [reload]);
  return shopper;
}
