import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { formatWeekday } from '#lib/dates.ts';
import { periods } from '#lib/delivery.ts';
import { Select } from '#ui/field.tsx';
import type { CheckoutFields } from './checkout-fields.ts';

export function ScheduleFields({ days }: { days: readonly string[] }): ReactNode {
  const { register } = useFormContext<CheckoutFields>();
  const { field } = useController<CheckoutFields, 'delivery.day'>({ name: 'delivery.day' });
  const [firstDay] = days;
  if (!firstDay) return null;
  // A day that has left the list stays chosen: an order sent before midnight must resend unchanged.
  const lostDay = field.value && !days.includes(field.value) ? field.value : null;

  return (
    <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
      <Select
        label="Dia"
        hint={`A partir de ${formatWeekday(firstDay)}.`}
        error={lostDay ? 'Este dia não está disponível. Escolha outro.' : undefined}
        {...field}
        value={field.value ?? ''}
      >
        <option value="">Assim que possível</option>
        {[...(lostDay ? [lostDay] : []), ...days].map((day) => (
          <option key={day} value={day}>
            {formatWeekday(day)}
          </option>
        ))}
      </Select>
      <Select label="Período" {...register('delivery.period')}>
        <option value="">Qualquer horário</option>
        {periods.map((period) => (
          <option key={period} value={period}>
            {periodLabels[period]}
          </option>
        ))}
      </Select>
    </div>
  );
}
