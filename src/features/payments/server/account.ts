import { readSettings } from '#features/settings/server/read-settings.ts';
import type { InfinitePayConfig, PaymentConfig } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';

/** A shop, or a transaction of it. */
export type Merchant = Pick<Shop, 'db' | 'config'>;

/** No InfiniteTag can be spelled like this. */
export const SIMULATOR_PAYEE = '(simulator)';

export function payeeOf({ handle, isSimulated }: InfinitePayConfig): string {
  return isSimulated ? SIMULATOR_PAYEE : handle;
}

/** Null without a handle, or where the provider may not be reached. */
export function realAccount({ provider }: PaymentConfig, handle: string): InfinitePayConfig | null {
  return provider && handle ? { ...provider, handle, isSimulated: false } : null;
}

/** Where new links are made, given the handle in Configurações. Null: payment is off. */
export function accountFor(payment: PaymentConfig, savedHandle: string): InfinitePayConfig | null {
  return realAccount(payment, payment.fixedHandle ?? savedHandle) ?? payment.simulator;
}

/** The same, reading the handle only where it decides. */
export async function findAccount({
  db,
  config: { payment },
}: Merchant): Promise<InfinitePayConfig | null> {
  if (!payment.provider) return payment.simulator;
  return accountFor(payment, payment.fixedHandle ?? (await readSettings(db)).infinitepay_handle);
}

export async function paymentAccount(shop: Merchant): Promise<InfinitePayConfig> {
  const account = await findAccount(shop);
  if (!account) throw new ShopError('PAYMENT_OFF');
  return account;
}
