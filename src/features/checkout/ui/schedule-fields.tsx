import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { formatWeekday } from '#lib/dates.ts';
import { periods, type Period } from '#lib/delivery.ts';
import { Select } from '#ui/field.tsx';
import type { CheckoutFields } from './checkout-fields.ts';
import type { CheckoutDelivery } from './use-checkout-delivery.ts';

export function ScheduleFields({
  days,
  fullPeriods,
}: Pick<CheckoutDelivery, 'days' | 'fullPeriods'>): ReactNode {
  const { field } = useController<CheckoutFields, 'delivery.day'>({ name: 'delivery.day' });
  const { field: periodField } = useController<CheckoutFields, 'delivery.period'>({
    name: 'delivery.period',
  });
  const chosenPeriod = periods.find((period) => period === periodField.value);
  const isFull = (day: string, period: Period | undefined): boolean =>
    period !== undefined && (fullPeriods[day] ?? []).includes(period);
  const hasRoom = (period: Period): boolean =>
    (field.value ? [field.value] : days).some((day) => !isFull(day, period));
  const firstDay = days.find((day) => !isFull(day, chosenPeriod)) ?? days[0];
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
      <Select
        label="Período"
        error={
          chosenPeriod && !hasRoom(chosenPeriod)
            ? 'Este período está lotado. Escolha outro.'
            : undefined
        }
        {...periodField}
        value={periodField.value ?? ''}
      >
        <option value="">Qualquer horário</option>
        {periods.map((period) => (
          <option key={period} value={period} disabled={!hasRoom(period)}>
            {periodLabels[period] + (hasRoom(period) ? '' : ' (lotado)')}
          </option>
        ))}
      </Select>
    </div>
  );
}
