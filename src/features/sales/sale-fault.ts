import type { Finish, SaleRequest, Settlement } from './admin-contracts.ts';

export const QUOTE_DAYS = 7;

export interface Fault {
  field: string;
  message: string;
}

type Rule = [isBroken: unknown, field: string, message: string];

function firstBroken(rules: Rule[]): Fault | null {
  const [, field, message] = rules.find(([isBroken]) => isBroken) ?? [];
  return field && message ? { field, message } : null;
}

export function settlementFault(
  finish: Finish,
  { terms, paymentMethod }: Settlement,
): Fault | null {
  return firstBroken([
    [paymentMethod && finish === 'quote', 'terms', 'Um orçamento não recebe pagamento.'],
    [paymentMethod && terms !== 'prepaid', 'terms', 'Uma venda paga agora não fica para depois.'],
    [
      finish === 'handed_over' && terms === 'prepaid' && !paymentMethod,
      'terms',
      'Informe como o cliente pagou.',
    ],
  ]);
}

/** The first way in which the fields of a sale contradict each other, or the calendar. */
export function saleFault(sale: SaleRequest, today: string): Fault | null {
  const { finish, day, validUntil } = sale;
  const isHandedOver = finish === 'handed_over';
  return (
    settlementFault(finish, sale) ??
    firstBroken([
      [sale.items.length === 0, 'items', 'Adicione pelo menos um item.'],
      [
        !sale.customer && !(isHandedOver && sale.paymentMethod),
        'customer',
        'Informe o cliente. Só quem paga e leva agora fica sem nome.',
      ],
      [
        sale.discountBasisPoints && sale.discountCents,
        'discountCents',
        'Dê o desconto em porcentagem ou em reais, não nos dois.',
      ],
      [isHandedOver && sale.address, 'address', 'Quem leva agora não tem endereço de entrega.'],
      [day && day < today, 'day', 'Este dia já passou.'],
      [validUntil && validUntil < today, 'validUntil', 'A validade já passou.'],
    ])
  );
}
