import type { ComponentProps, ReactNode } from 'react';
import { periods } from '#lib/delivery.ts';
import { Select } from '#ui/field.tsx';
import { periodLabels } from '../delivery-labels.ts';

/** Staff may choose a period that is full, so none is disabled as it is in the checkout. */
export function PeriodSelect(props: ComponentProps<'select'>): ReactNode {
  return (
    <Select label="Período" {...props}>
      <option value="">Qualquer um</option>
      {periods.map((period) => (
        <option key={period} value={period}>
          {periodLabels[period]}
        </option>
      ))}
    </Select>
  );
}
