import { deliveryPage } from './starting-text/delivery-and-returns.ts';

const pickupPolicy = `## Retirada na loja

A loja não faz entregas: você compra pelo site e retira o pedido, sem custo. O endereço e o prazo de retirada aparecem no carrinho, antes do pagamento.

## Quando buscar

Espere o aviso de que o pedido está pronto. Acompanhe cada etapa em [Meu Perfil](/perfil), na aba Pedidos.

- **Horário:** {{opening_hours}}

## Ao retirar

Tenha em mãos o número do pedido, e venha com um veículo que comporte a carga. Confira produtos, medidas e quantidades antes de sair. Veja [Trocas e Devoluções](/trocas-devolucoes).`;

/** Each promise of delivery in the starting texts, and what replaces it. The longer come first. */
const rewordings = [
  [deliveryPage.content, pickupPolicy],
  [deliveryPage.metaDescription, 'Como retirar o seu pedido na loja e o que conferir.'],
  ['Entregamos na cidade e região', 'Os pedidos são retirados na loja'],
  ['com entrega na cidade e região', 'com retirada na loja'],
  ['receba na cidade e região', 'retire na loja'],
  ['Na cidade e região. Veja', 'Não fazemos entregas: os pedidos são retirados na loja. Veja'],
  [
    '**Receba.** O material vai até o endereço que você informar.',
    '**Retire.** Busque o material na loja quando o pedido estiver pronto.',
  ],
] as const;

/** A shop that does not deliver has the starting sentences reworded. The owner's own stay as typed. */
export function wordedFor(hasDelivery: boolean, text: string): string {
  if (hasDelivery) return text;
  return rewordings.reduce((worded, [promise, truth]) => worded.replaceAll(promise, truth), text);
}
