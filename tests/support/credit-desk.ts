import type { Client } from './client.ts';
import { ADMIN } from './shop.ts';

export const PIX_KEY = '123e4567-e12b-12d1-a456-426655440000';

export function setPixKey(admin: Client, pix_key: string, seen = '') {
  return admin.send('PATCH', '/api/admin/setup/payment', {
    currentPassword: ADMIN.password,
    changes: { pix_key },
    seen: { pix_key: seen },
  });
}

/** What staff can do to one customer's fiado, over HTTP. */
export function creditDesk(staff: Client, customerId: string) {
  const account = `/api/admin/credit/${customerId}`;
  return {
    read: async (query = '') => (await staff.get(account + query)).body,
    allow: (limitCents: number | null, dueDay = 10) =>
      staff.send('PUT', account, { limitCents, dueDay }),
    pay: (amountCents: number, key: string = crypto.randomUUID(), note?: string) =>
      staff.post(
        `${account}/payments`,
        { method: 'pix', amountCents, note },
        { 'Idempotency-Key': key },
      ),
  };
}
