import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { invoiceNumberIn } from '../invoice-number.ts';
import { changeOrder } from './change-order.ts';
import type { LockedOrder } from './lock-order.ts';

/** Two orders may share a number: one nota often covers a customer's whole month. */
export async function recordInvoice(
  tx: Transaction,
  order: LockedOrder,
  edit: WholeEdit<{ number: string }>,
  actor: Actor,
): Promise<void> {
  if (order.state === 'quote') {
    throw new ShopError('STATUS_NOT_ALLOWED', { message: 'Um orçamento não tem nota fiscal.' });
  }
  const { number: invoiceNumber } = mergeEdit(
    { number: order.invoiceNumber },
    { ...edit, number: invoiceNumberIn(edit.number ?? '') },
    ({ number }) => ({ 'Nota fiscal': number }),
  );
  if (invoiceNumber === order.invoiceNumber) return;

  const note = invoiceNumber ? `Nº ${invoiceNumber}` : `Nº ${order.invoiceNumber} removido`;
  await changeOrder(tx, order, { kind: 'invoice', set: { invoiceNumber }, actor, note });
}
