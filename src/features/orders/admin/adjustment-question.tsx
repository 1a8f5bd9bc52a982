import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { Checkbox } from '#ui/field.tsx';
import type { AdminOrder } from '../admin-contracts.ts';

const wordings = {
  waived: {
    fact: 'Este pedido já teve um abatimento de',
    yes: 'Sim: não descontar de novo',
    no: 'Não: foi por outro motivo',
  },
  kept: {
    fact: 'A loja reteve deste pedido',
    yes: 'Sim: devolver o valor deles ao cliente',
    no: 'Não: a loja continua com o valor',
  },
};

interface AdjustmentQuestionProps {
  order: AdminOrder;
  answer: boolean | null;
  onAnswer: (isForTheseGoods: boolean) => void;
}

/** Asked when goods leave the bill of an order whose price was already adjusted. Its form waits for it. */
export function AdjustmentQuestion({
  order,
  answer,
  onAnswer,
}: AdjustmentQuestionProps): ReactNode {
  if (order.adjustmentCents === 0) return null;
  const { fact, ...labels } = wordings[order.status === 'cancelled' ? 'kept' : 'waived'];
  return (
    <fieldset className="space-y-2 rounded-lg bg-warning-soft p-3">
      <legend className="float-left mb-2 w-full font-semibold">
        {fact} {formatMoney(order.adjustmentCents)}. Foi por estes mesmos itens?
      </legend>
      {(['yes', 'no'] as const).map((value) => (
        <Checkbox
          key={value}
          type="radio"
          name="adjustment"
          className="clear-left"
          required
          value={value}
          label={labels[value]}
          checked={answer === (value === 'yes')}
          onChange={() => onAnswer(value === 'yes')}
        />
      ))}
    </fieldset>
  );
}
