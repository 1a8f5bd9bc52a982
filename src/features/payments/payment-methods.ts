/** How money can reach the shop, or leave it, without passing through the provider. */
export const manualMethods = ['pix', 'cash', 'card_machine', 'bank_transfer'] as const;
export type ManualMethod = (typeof manualMethods)[number];

const labels = new Map([
  ['infinitepay', 'PIX ou cartão (InfinitePay)'],
  ['pix', 'PIX'],
  ['credit_card', 'Cartão de crédito'],
  ['cash', 'Dinheiro'],
  ['card_machine', 'Cartão na maquininha'],
  ['bank_transfer', 'Transferência ou boleto'],
  // An order that is to be paid later, until its first payment.
  ['on_delivery', 'Pagamento na entrega'],
  ['on_pickup', 'Pagamento na retirada'],
  ['on_account', 'Fiado'],
  // The first release did not always keep the method of a payment confirmed by hand.
  ['manual', 'Confirmado à mão'],
]);

/** The provider may report a method we have no name for. */
export function paymentMethodLabel(method: string): string {
  return labels.get(method) ?? method.replaceAll('_', ' ');
}
