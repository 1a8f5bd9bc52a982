import { manualMethods } from '#features/payments/payment-methods.ts';
import { saleTerms, type Finish, type Settlement } from './admin-contracts.ts';
import type { Payment } from './sale-draft.ts';

const offered: Record<Finish, readonly Payment[]> = {
  handed_over: ['cash', 'pix', 'card_machine', 'bank_transfer', 'on_account'],
  order: ['on_delivery', 'prepaid', 'on_account', 'cash', 'pix', 'card_machine', 'bank_transfer'],
  quote: ['prepaid', 'on_delivery', 'on_account'],
};

const labels: Record<Payment, string> = {
  cash: 'Dinheiro',
  pix: 'PIX',
  card_machine: 'Maquininha',
  bank_transfer: 'Transferência',
  prepaid: 'Antes, pelo link',
  on_delivery: 'Ao receber',
  on_account: 'Fiado',
};

export function paymentChoices(finish: Finish): { value: Payment; label: string }[] {
  return offered[finish].map((value) => {
    // Beside ways of paying later, "PIX" alone could be taken for a promise.
    const isReceipt = finish === 'order' && settlementFor(value).paymentMethod;
    return { value, label: isReceipt ? `Já pagou: ${labels[value]}` : labels[value] };
  });
}

/** What was chosen, if this finish offers it. Money received is never assumed. */
export function paymentFor(finish: Finish, chosen: Payment | undefined): Payment | undefined {
  if (chosen && offered[finish].includes(chosen)) return chosen;
  return finish === 'handed_over' ? undefined : offered[finish][0];
}

export function settlementFor(payment: Payment | undefined): Settlement {
  return {
    terms: saleTerms.find((terms) => terms === payment) ?? 'prepaid',
    paymentMethod: manualMethods.find((method) => method === payment),
  };
}
