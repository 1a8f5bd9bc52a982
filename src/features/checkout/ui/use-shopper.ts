import { useEffect } from 'react';
import { fetchAddresses, fetchOwnOrders } from '#features/account/ui/account-api.ts';
import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import { useLoaded, type Loading } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { Shopper } from '../known-details.ts';
import { fetchCredit } from './checkout-api.ts';

const RECENT_ORDERS = 5;

async function fetchShopper(): Promise<Shopper> {
  const viewer = await fetchViewer();
  if (!viewer) return { viewer, addresses: [], recentOrders: [] };
  const [addresses, orders, credit] = await Promise.all([
    fetchAddresses(),
    fetchOwnOrders({ page: 1, pageSize: RECENT_ORDERS }),
    fetchCredit(),
  ]);
  return { viewer, addresses, recentOrders: orders.items, credit };
}

/** Asked again on each return to this tab: another may have edited the profile. */
export function useShopper(): Loading<Shopper> {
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
