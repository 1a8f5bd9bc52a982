import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';

interface ClosedDatesProps {
  days: readonly string[];
  error: string | undefined;
  onChange: (days: string[]) => void;
}

export function ClosedDates({ days, error, onChange }: ClosedDatesProps): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">Datas sem expediente</legend>
      <p className="text-sm text-muted">
        Feriados locais e folgas. Os pedidos já marcados para esses dias não mudam.
      </p>
      {days.map((day, index) => (
        // A row is its place: its date changes as it is typed.
        <div key={index} className="grid grid-cols-[1fr_auto] items-center gap-2">
          <TextField
            label={`Data ${index + 1}`}
            hideLabel
            type="date"
            max="2099-12-31"
            value={day}
            onChange={({ target }) => onChange(days.with(index, target.value))}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remover a data ${index + 1}`}
            onClick={() => onChange(days.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      {error && (
        <p role="alert" className="text-sm font-medium text-danger">
          {error}
        </p>
      )}
      <Button variant="outline" size="sm" onClick={() => onChange([...days, ''])}>
        Adicionar data
      </Button>
    </fieldset>
  );
}
