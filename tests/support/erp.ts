import { Client } from './client.ts';

/** A shop's ERP: a program with an API key of its own, and no cookies. */
export async function linkErp(owner: Client, name = 'Caixa') {
  const { id, token } = (await owner.post('/api/admin/api-keys', { name })).body;
  const program = new Client(owner.url);
  const headers = { Authorization: `Bearer ${token}` };
  return {
    id: id as string,
    token: token as string,
    headers,
    send(file: string[] | Uint8Array, query = '') {
      const bytes = Array.isArray(file) ? Buffer.from(file.join('\r\n'), 'latin1') : file;
      return program.post(`/api/erp/price-list${query}`, bytes, headers);
    },
    orders: (after = '') => program.get(`/api/erp/orders?after=${after}`, headers),
  };
}
