import { and, eq, type SQL } from 'drizzle-orm';
import type { InfinitePayConfig } from '#server/config.ts';
import type { Database } from '#server/database/database.ts';
import { acceptedHandles } from '#server/schema/accepted-handles.ts';
import { findAccount, type Merchant } from './account.ts';
import { acceptsHandle } from './infinitepay.ts';

function rowOf({ handle, apiUrl }: InfinitePayConfig): SQL | undefined {
  return and(eq(acceptedHandles.handle, handle), eq(acceptedHandles.apiUrl, apiUrl));
}

/** Call it when a link has been made. The simulator makes one for anybody, which proves nothing. */
export async function noteAccepted(
  db: Database,
  { handle, apiUrl, isSimulated }: InfinitePayConfig,
): Promise<void> {
  if (!isSimulated)
    await db.insert(acceptedHandles).values({ handle, apiUrl }).onConflictDoNothing();
}

/** Asks the provider now, and remembers its answer. Throws when it gives none. */
export async function tryHandle(
  { db, config }: Merchant,
  account: InfinitePayConfig,
): Promise<boolean> {
  const isAccepted = await acceptsHandle(account, config.siteUrl);
  if (isAccepted) await noteAccepted(db, account);
  else await db.delete(acceptedHandles).where(rowOf(account));
  return isAccepted;
}

/** Whether the provider has accepted the very handle that is in use. */
export async function takesRealMoney(shop: Merchant): Promise<boolean> {
  const account = await findAccount(shop);
  return account !== null && (await shop.db.$count(acceptedHandles, rowOf(account))) > 0;
}
