import { expect, test } from 'vitest';
import { whatsAppMessageFor } from './whatsapp-message.ts';

const order = {
  id: 'b33bfae7-0000',
  terms: 'prepaid',
  isPickup: false,
  customer: { name: 'Ana Prado' },
  balanceCents: 0,
  underReviewCents: 0,
  trackingNote: 'Caminhão do Zé',
  cancellation: null,
  customerUrl: 'LINK',
};

test.each([
  [
    { status: 'pending', balanceCents: 40489 },
    'está reservado e aguarda o pagamento.\nValor a pagar: R$ 404,89.',
  ],
  [
    { status: 'confirmed', underReviewCents: 100 },
    'está confirmado, e vamos separar os produtos.\nEstamos conferindo um pagamento seu: não pague de novo.',
  ],
  [{ status: 'processing' }, 'está sendo separado.'],
  [
    { status: 'shipped', terms: 'on_delivery', balanceCents: 33478 },
    'saiu para entrega.\nCaminhão do Zé\nValor a pagar na entrega: R$ 334,78.',
  ],
  [{ status: 'shipped', isPickup: true, trackingNote: null }, 'está pronto para retirada.'],
  [
    { status: 'delivered', terms: 'on_account', balanceCents: 500 },
    'foi entregue. Obrigado pela compra!\nFicam R$ 5,00 na sua conta.',
  ],
  [
    { status: 'cancelled', balanceCents: -500, cancellation: { message: 'Acabou a areia.' } },
    'foi cancelado.\nAcabou a areia.\nTemos R$ 5,00 a devolver a você.',
  ],
])('says where the order stands, and what is owed: %o', (facts, news) => {
  expect(whatsAppMessageFor({ ...order, ...facts })).toBe(
    `Olá, Ana! Seu pedido #B33BFAE7 ${news}\nLINK`,
  );
});
