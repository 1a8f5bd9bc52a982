import type { SavedAddress } from '#features/account/contracts.ts';
import { addressLines } from '#lib/address.ts';
import { addressSchema } from '#lib/fields.ts';
import { formatPhone } from '#lib/phone.ts';
import { fold } from '#lib/text.ts';

/** The saved address that the form holds, however it was typed. */
export function findSaved(book: readonly SavedAddress[], typed: unknown): SavedAddress | undefined {
  const address = addressSchema.safeParse(typed).data;
  const written = address && fold(addressLines(address).join());
  return book.find((saved) => fold(addressLines(saved.address).join()) === written);
}

const RECIPIENT = 'Quem recebe: ';

/** An order names only its buyer, so anyone else who takes the delivery goes in the notes. */
export function notesWithRecipient(notes: string, buyerName: string, saved?: SavedAddress): string {
  const own = notes
    .split('\n')
    .filter((line) => !line.startsWith(RECIPIENT))
    .join('\n');
  if (!saved || fold(saved.recipientName) === fold(buyerName)) return own;
  return `${RECIPIENT}${saved.recipientName}, ${formatPhone(saved.phone)}\n${own}`.trim();
}
