import { and, desc, eq } from 'drizzle-orm';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { userAddresses } from '#server/schema/addresses.ts';
import { MOST_ADDRESSES, type AddressEntry, type SavedAddress } from '../contracts.ts';
import { lockCustomer } from './lock-customer.ts';

/** The default first, then the newest. */
export async function listAddresses(db: Database, userId: string): Promise<SavedAddress[]> {
  const rows = await db
    .select()
    .from(userAddresses)
    .where(eq(userAddresses.userId, userId))
    .orderBy(desc(userAddresses.isDefault), desc(userAddresses.createdAt));
  return rows.map((row) => {
    const { id, label, recipientName, phone, isDefault } = row;
    const { zipCode, street, number, neighborhood, city, state } = row;
    const complement = row.complement ?? undefined;
    const address = { zipCode, street, number, complement, neighborhood, city, state };
    return { id, label, recipientName, phone, isDefault, address };
  });
}

function columnsOf({ label, recipientName, phone, address }: AddressEntry) {
  return { label, recipientName, phone, ...address, complement: address.complement ?? null };
}

async function markDefault(tx: Transaction, userId: string, id: string): Promise<void> {
  // Two statements, because the index that allows one default is checked row by row.
  await tx.update(userAddresses).set({ isDefault: false }).where(eq(userAddresses.userId, userId));
  await tx.update(userAddresses).set({ isDefault: true }).where(eq(userAddresses.id, id));
}

/** One change at a time, after which a book that has addresses has a default. Returns the book. */
function changeBook(
  db: Database,
  userId: string,
  change: (tx: Transaction) => Promise<void>,
): Promise<SavedAddress[]> {
  return db.transaction(async (tx) => {
    if ((await lockCustomer(tx, userId)).isAnonymised) throw new ShopError('UNAUTHENTICATED');
    await change(tx);
    const [first, ...rest] = await listAddresses(tx, userId);
    if (!first) return [];
    if (!first.isDefault) await markDefault(tx, userId, first.id);
    return [{ ...first, isDefault: true }, ...rest];
  });
}

interface OwnAddress {
  userId: string;
  id: string;
}

/** Another customer's address is not found rather than forbidden. */
function changeAddress(
  db: Database,
  { userId, id }: OwnAddress,
  change: (tx: Transaction) => Promise<unknown>,
): Promise<SavedAddress[]> {
  return changeBook(db, userId, async (tx) => {
    const isTheirs = and(eq(userAddresses.id, id), eq(userAddresses.userId, userId));
    if ((await tx.$count(userAddresses, isTheirs)) === 0) throw new ShopError('ADDRESS_NOT_FOUND');
    await change(tx);
  });
}

export function addAddress(
  db: Database,
  userId: string,
  entry: AddressEntry,
): Promise<SavedAddress[]> {
  return changeBook(db, userId, async (tx) => {
    const count = await tx.$count(userAddresses, eq(userAddresses.userId, userId));
    if (count >= MOST_ADDRESSES) throw new ShopError('TOO_MANY_ADDRESSES');
    const { id } = onlyRow(
      await tx
        .insert(userAddresses)
        .values({ userId, ...columnsOf(entry) })
        .returning(),
    );
    if (entry.isDefault) await markDefault(tx, userId, id);
  });
}

/** The default stops being so only when another takes its place. */
export function editAddress(
  db: Database,
  own: OwnAddress,
  entry: AddressEntry,
): Promise<SavedAddress[]> {
  return changeAddress(db, own, async (tx) => {
    await tx.update(userAddresses).set(columnsOf(entry)).where(eq(userAddresses.id, own.id));
    if (entry.isDefault) await markDefault(tx, own.userId, own.id);
  });
}

export function makeDefaultAddress(db: Database, own: OwnAddress): Promise<SavedAddress[]> {
  return changeAddress(db, own, (tx) => markDefault(tx, own.userId, own.id));
}

export function removeAddress(db: Database, own: OwnAddress): Promise<SavedAddress[]> {
  return changeAddress(db, own, (tx) =>
    tx.delete(userAddresses).where(eq(userAddresses.id, own.id)),
  );
}
