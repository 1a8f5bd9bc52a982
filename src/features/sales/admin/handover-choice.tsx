import type { ReactNode } from 'react';
import { Choices } from './choices.tsx';

const methods = [
  { value: 'delivery', label: 'Entregar' },
  { value: 'pickup', label: 'Cliente retira' },
] as const;

interface HandoverChoiceProps {
  isDelivery: boolean;
  onChange: (isDelivery: boolean) => void;
}

export function HandoverChoice({ isDelivery, onChange }: HandoverChoiceProps): ReactNode {
  return (
    <Choices
      legend="Entrega"
      name="method"
      options={methods}
      value={isDelivery ? 'delivery' : 'pickup'}
      onChange={(method) => onChange(method === 'delivery')}
    />
  );
}
