import { ApiError } from '#lib/api.ts';
import { fetchPaymentLink } from './checkout-api.ts';

/**
 * The provider's link takes money even for an order that is paid or cancelled, so no screen keeps
 * one: each asks now, and such an order leads to its own page, which says how it stands.
 */
export async function whereToPay(orderId: string): Promise<string> {
  const ownPage = `/pedido-confirmado/${orderId}`;
  try {
    const { isPayable, checkoutUrl } = await fetchPaymentLink(orderId);
    return isPayable ? checkoutUrl : ownPage;
  } catch (error) {
    if (error instanceof ApiError && [401, 404, 409].includes(error.status)) return ownPage;
    throw error;
  }
}
