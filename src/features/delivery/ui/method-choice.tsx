import { Store, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliveryChoice } from '../contracts.ts';
import { rememberMethod } from './remembered.ts';

const methods = [
  { method: 'delivery', label: 'Entrega', Icon: Truck },
  { method: 'pickup', label: 'Retirar na loja', Icon: Store },
] as const;

interface MethodChoiceProps {
  value: DeliveryChoice['method'];
  onChange: (method: DeliveryChoice['method']) => void;
}

export function MethodChoice({ value, onChange }: MethodChoiceProps): ReactNode {
  return (
    <div role="radiogroup" aria-label="Como receber" className="@container flex gap-2">
      {methods.map(({ method, label, Icon }) => (
        <label
          key={method}
          className="flex min-h-11 flex-auto cursor-pointer items-center gap-2 rounded-lg border border-line-strong px-3 text-sm font-bold text-heading has-checked:border-brand has-checked:bg-brand-soft"
        >
          <input
            type="radio"
            name="como-receber"
            className="size-4 accent-brand"
            checked={value === method}
            onChange={() => {
              rememberMethod(method);
              onChange(method);
            }}
          />
          {label}
          <Icon aria-hidden className="ml-auto size-5 @max-sm:hidden" />
        </label>
      ))}
    </div>
  );
}
