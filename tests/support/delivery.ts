import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const NEARBY = {
  name: 'Centro de BH',
  area: { kind: 'city', city: 'belo horizonte', state: 'MG', neighborhoods: ['centro'] },
  feeCents: 1500,
  minimumCents: 3000,
  freeFromCents: 20_000,
  leadDays: 2,
};

export const PICKUP = {
  worksSaturdays: false,
  hasPickup: true,
  pickupAddress: 'Av. do Depósito, 100',
  pickupInstructions: 'Das 8h às 17h',
  pickupLeadDays: 1,
};

/** The text of the messages that the shop has written about one order. */
export function mailAbout({ dataDir }: { dataDir: string }, orderId: string) {
  const folder = join(dataDir, 'mail');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .filter((mail) => mail.includes(orderId))
    .join('\n');
}
