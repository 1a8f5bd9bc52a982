import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import type { Client } from '../client.ts';
import type { startProvider } from '../provider.ts';
import type { TestShop } from '../shop.ts';
import type { Sale, Tally } from './tally.ts';

export interface Stage {
  shop: TestShop;
  provider: Awaited<ReturnType<typeof startProvider>>;
  admin: Client;
}

export interface Turn extends Stage {
  buyer: Client;
  tally: Tally;
  round: number;
  sale: Sale;
  /** The sale's screen as it was before the round, so it may be stale. */
  seen: AdminOrder;
  /** From 1 to 5, for the action to vary by. */
  size: number;
  /** Words that no other turn uses, so that the shop cannot take this one for a second click. */
  note: string;
  /** Whether the shop did as asked. A reply that is neither that nor a refusal fails the test. */
  went: (call: ReturnType<Client['post']>) => Promise<boolean>;
}

export interface Action {
  /** The orders that it is mostly tried on. Now and then it is tried on any. */
  suits?: (order: AdminOrder) => boolean;
  /** How many times likelier it is than the rarest. */
  weight?: number;
  /** For one whose tally depends on what came before it: it waits for the rest of its round. */
  goesLast?: boolean;
  /** Asks the shop and, if the shop agrees, writes down what moved. Returns whether it did. */
  run: (turn: Turn) => Promise<boolean>;
}

export function inStatus(...statuses: AdminOrder['status'][]) {
  return ({ status }: AdminOrder) => statuses.includes(status);
}
