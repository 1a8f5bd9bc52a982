import { addressFieldsOf } from '#features/account/address-fields.ts';
import type { SavedAddress } from '#features/account/contracts.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import type { Credit } from '#features/credit/contracts.ts';
import { MIN_NAME_LENGTH, type OrderDetail } from '#features/orders/contracts.ts';
import { addressLines, type Address } from '#lib/address.ts';
import { formatDocument } from '#lib/document.ts';
import { formatPhone } from '#lib/phone.ts';
import { recipientOf } from './saved-address.ts';

/** The part of the checkout's form that the shop can fill in. */
export interface Details {
  customer: { name: string; email: string; phone: string; document: string };
  address: Required<Address>;
  recipient: string;
}

export interface Shopper {
  /** Null for a guest, of whom the shop knows nothing. */
  viewer: Pick<Viewer, 'id' | 'fullName' | 'email' | 'phone' | 'documentNumber'> | null;
  credit?: Credit;
  /** The default first. */
  addresses: readonly SavedAddress[];
  /** The newest first. */
  recentOrders: readonly Pick<OrderDetail, 'customer' | 'address' | 'recipient'>[];
}

export const VISITOR: Shopper = { viewer: null, addresses: [], recentOrders: [] };

/** The profile and the default address decide. What they lack comes from the latest orders. */
export function knownDetails({ viewer, addresses: [saved], recentOrders }: Shopper): Details {
  const last = recentOrders[0]?.customer;
  // Signing up takes "Zé", and an order does not.
  const names = [viewer?.fullName, last?.name];
  const customer = {
    name: names.find((name) => name && name.length >= MIN_NAME_LENGTH) ?? viewer?.fullName ?? '',
    email: viewer?.email ?? '',
    phone: formatPhone(viewer?.phone ?? last?.phone ?? saved?.phone ?? ''),
    document: formatDocument(viewer?.documentNumber ?? last?.document ?? ''),
  };
  const delivered = recentOrders.find(({ address }) => address !== null);
  return {
    customer,
    address: addressFieldsOf(saved?.address ?? delivered?.address ?? undefined),
    recipient: saved ? recipientOf(saved, customer) : (delivered?.recipient ?? ''),
  };
}

function isSameAddress(one: Address, other: Address): boolean {
  return addressLines(one).join() === addressLines(other).join();
}

/** The later word wins: what was typed stays, unless the account has changed that detail since. */
export function withNews(typed: Details, before: Details, now: Details): Details {
  const customer = { ...typed.customer };
  for (const field of ['name', 'email', 'phone', 'document'] as const) {
    if (now.customer[field] !== before.customer[field]) customer[field] = now.customer[field];
  }
  const hasMoved = !isSameAddress(now.address, before.address);
  const isAtKnownAddress = isSameAddress(typed.address, now.address);
  const hasNewRecipient = isAtKnownAddress ? typed.recipient === before.recipient : hasMoved;
  return {
    customer,
    address: hasMoved ? now.address : typed.address,
    recipient: hasNewRecipient ? now.recipient : typed.recipient,
  };
}
