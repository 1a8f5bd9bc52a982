import type { SavedAddress } from '#features/account/contracts.ts';
import { addressLines } from '#lib/address.ts';
import { addressSchema } from '#lib/fields.ts';
import { formatPhone, nationalPhone } from '#lib/phone.ts';
import { fold } from '#lib/text.ts';

/** The saved address that the form holds, however it was typed. */
export function findSaved(book: readonly SavedAddress[], typed: unknown): SavedAddress | undefined {
  const address = addressSchema.safeParse(typed).data;
  const written = address && fold(addressLines(address).join());
  return book.find((saved) => fold(addressLines(saved.address).join()) === written);
}

/** Whom a saved address names besides the buyer, as the form's "Quem recebe". */
export function recipientOf(saved: SavedAddress, buyer: { name: string; phone: string }): string {
  if (fold(saved.recipientName) === fold(buyer.name)) return '';
  const isBuyersPhone = nationalPhone(buyer.phone) === saved.phone;
  return isBuyersPhone
    ? saved.recipientName
    : `${saved.recipientName}, ${formatPhone(saved.phone)}`;
}
