import { useState, type ReactNode } from 'react';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { periodSchema, type Period } from '../admin-contracts.ts';
import { usualPeriods } from '../periods.ts';

interface PeriodPickerProps {
  period: Period;
  onChange: (period: Period) => void;
}

/** Typed days wait for the button: a year passes through 0002 and 0020 on its way to 2026. */
function TypedPeriod({ period, onChange }: PeriodPickerProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = Object.fromEntries(new FormData(event.currentTarget));
        const { data, error } = periodSchema.safeParse(typed);
        setProblem(error?.issues[0]?.message);
        if (data) onChange(data);
      }}
    >
      <TextField
        label="De"
        name="from"
        type="date"
        required
        defaultValue={period.from}
        className="min-w-0 flex-1 basis-36"
      />
      <TextField
        label="Até"
        name="to"
        type="date"
        required
        defaultValue={period.to}
        className="min-w-0 flex-1 basis-36"
      />
      <Button type="submit" variant="outline" className="max-sm:w-full">
        Ver período
      </Button>
      {problem && (
        <p role="alert" className="text-destructive w-full text-sm font-semibold">
          {problem}
        </p>
      )}
    </form>
  );
}

export function PeriodPicker({
  today,
  period,
  onChange,
}: PeriodPickerProps & { today: string }): ReactNode {
  const options = usualPeriods(today).map(({ label, ...value }) => ({ label, value }));
  const chosen = options.find(({ value }) => value.from === period.from && value.to === period.to);
  return (
    <div className="mb-4 flex flex-wrap items-end justify-between gap-3 card p-3 print:hidden">
      <FilterChips
        label="Período"
        options={options}
        value={chosen?.value ?? period}
        onChange={onChange}
      />
      <TypedPeriod key={period.from + period.to} period={period} onChange={onChange} />
    </div>
  );
}
