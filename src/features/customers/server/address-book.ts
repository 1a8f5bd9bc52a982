import { desc, eq } from 'drizzle-orm';
import { addressFacts } from '#features/account/account-facts.ts';
import {
  MOST_ADDRESSES,
  type AddressEntry,
  type SavedAddress,
} from '#features/account/contracts.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit } from '#server/refuse-conflicts.ts';
import { customerAddresses } from '#server/schema/addresses.ts';
import { lockCustomer } from './lock-customer.ts';

/** The default first, then the newest. */
export async function listAddresses(db: Database, customerId: string): Promise<SavedAddress[]> {
  const rows = await db
    .select()
    .from(customerAddresses)
    .where(eq(customerAddresses.customerId, customerId))
    .orderBy(desc(customerAddresses.isDefault), desc(customerAddresses.createdAt));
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

async function markDefault(tx: Transaction, customerId: string, id: string): Promise<void> {
  // Two statements, because the index that allows one default is checked row by row.
  await tx
    .update(customerAddresses)
    .set({ isDefault: false })
    .where(eq(customerAddresses.customerId, customerId));
  await tx.update(customerAddresses).set({ isDefault: true }).where(eq(customerAddresses.id, id));
}

/** One change at a time, after which a book that has addresses has a default. Returns the book. */
function changeBook(
  db: Database,
  customerId: string,
  change: (tx: Transaction) => Promise<void>,
): Promise<SavedAddress[]> {
  return db.transaction(async (tx) => {
    if ((await lockCustomer(tx, customerId)).isAnonymised) throw new ShopError('UNAUTHENTICATED');
    await change(tx);
    const [first, ...rest] = await listAddresses(tx, customerId);
    if (!first) return [];
    if (!first.isDefault) await markDefault(tx, customerId, first.id);
    return [{ ...first, isDefault: true }, ...rest];
  });
}

interface OwnAddress {
  customerId: string;
  id: string;
}

/** Another customer's address is not found rather than forbidden. */
function changeAddress(
  db: Database,
  { customerId, id }: OwnAddress,
  change: (tx: Transaction, stored: SavedAddress) => Promise<unknown>,
): Promise<SavedAddress[]> {
  return changeBook(db, customerId, async (tx) => {
    const stored = (await listAddresses(tx, customerId)).find((saved) => saved.id === id);
    if (!stored) throw new ShopError('ADDRESS_NOT_FOUND');
    await change(tx, stored);
  });
}

export async function addAddress(
  db: Database,
  customerId: string,
  entry: AddressEntry,
): Promise<{ id: string }> {
  const id = crypto.randomUUID();
  await changeBook(db, customerId, async (tx) => {
    const count = await tx.$count(customerAddresses, eq(customerAddresses.customerId, customerId));
    if (count >= MOST_ADDRESSES) throw new ShopError('TOO_MANY_ADDRESSES');
    await tx.insert(customerAddresses).values({ id, customerId, ...columnsOf(entry) });
    if (entry.isDefault) await markDefault(tx, customerId, id);
  });
  return { id };
}

/** The default stops being so only when another takes its place. */
export function editAddress(
  db: Database,
  own: OwnAddress,
  edit: AddressEntry,
): Promise<SavedAddress[]> {
  return changeAddress(db, own, async (tx, stored) => {
    const entry = mergeEdit<AddressEntry>(stored, edit, addressFacts);
    await tx
      .update(customerAddresses)
      .set(columnsOf(entry))
      .where(eq(customerAddresses.id, own.id));
    if (entry.isDefault) await markDefault(tx, own.customerId, own.id);
  });
}

export function makeDefaultAddress(db: Database, own: OwnAddress): Promise<SavedAddress[]> {
  return changeAddress(db, own, (tx) => markDefault(tx, own.customerId, own.id));
}

export function removeAddress(db: Database, own: OwnAddress): Promise<SavedAddress[]> {
  return changeAddress(db, own, (tx) =>
    tx.delete(customerAddresses).where(eq(customerAddresses.id, own.id)),
  );
}
