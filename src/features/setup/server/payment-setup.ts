import { takesRealMoney, tryHandle } from '#features/payments/server/accepted-handles.ts';
import { findAccount } from '#features/payments/server/account.ts';
import type { InfinitePayConfig } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import type { PaymentSetup } from '../admin-contracts.ts';

async function stateOf(shop: Shop): Promise<PaymentSetup['state']> {
  const account = await findAccount(shop);
  if (!account) return 'off';
  if (account.isSimulated) return 'simulated';
  return (await takesRealMoney(shop)) ? 'accepted' : 'unproven';
}

export async function readPaymentSetup(shop: Shop): Promise<PaymentSetup> {
  const { fixedHandle, provider } = shop.config.payment;
  return { state: await stateOf(shop), fixedHandle, reachesProvider: provider !== null };
}

export async function proveHandle(shop: Shop, account: InfinitePayConfig): Promise<void> {
  const isAccepted = await tryHandle(shop, account).catch((error: unknown) => {
    throw error instanceof ShopError
      ? new ShopError('HANDLE_UNCHECKED', { cause: error.cause })
      : error;
  });
  if (!isAccepted) throw new ShopError('HANDLE_REFUSED');
}

export async function checkHandleInUse(shop: Shop): Promise<void> {
  const account = await findAccount(shop);
  if (!account || account.isSimulated) {
    throw new ShopError('INVALID_INPUT', { message: 'Nenhuma InfiniteTag está em uso.' });
  }
  await proveHandle(shop, account);
}
