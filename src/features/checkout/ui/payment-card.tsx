import { CreditCard, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/field.tsx';

export function PaymentCard(): ReactNode {
  return (
    <Card title="Forma de Pagamento">
      <div className="flex items-start justify-between gap-3 rounded-lg border border-navy bg-navy-soft p-4">
        <Checkbox
          type="radio"
          name="payment_method"
          value="infinitepay"
          checked
          readOnly
          label="PIX ou cartão"
          hint="Você escolhe na próxima tela, no ambiente seguro da InfinitePay."
        />
        <span aria-hidden className="flex gap-2 text-navy">
          <QrCode />
          <CreditCard />
        </span>
      </div>
    </Card>
  );
}
