import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { Select, TextField } from '#ui/field.tsx';
import { auditAreas, type AuditArea } from '../actions.ts';
import { auditDayField, COMMAND_LINE, type AuditQuery } from '../admin-contracts.ts';
import { auditApi } from './audit-api.ts';

interface DayFilterProps {
  label: string;
  value: string | undefined;
  onChange: (day: string) => void;
}

/** Keeps a half-typed year to itself: on the way to 2026, the browser reports 0002, 0020 and 0202. */
function DayFilter({ label, value = '', onChange }: DayFilterProps) {
  const [typed, setTyped] = useState(value);
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    setTyped(value);
  }

  function type(day: string) {
    setTyped(day);
    if (day === '' || auditDayField.safeParse(day).success) onChange(day);
  }

  return (
    <TextField
      label={label}
      type="date"
      max="9999-12-31"
      value={typed}
      onChange={(event) => type(event.target.value)}
    />
  );
}

interface AuditFiltersProps {
  state: AuditQuery;
  onChange: (changes: Partial<AuditQuery>) => void;
}

export function AuditFilters({ state, onChange }: AuditFiltersProps): ReactNode {
  const actors = useQuery({
    queryKey: ['audit', 'actors'],
    queryFn: () => answerTo(auditApi.actors.$get()),
  });

  return (
    <div className="grid grid-cols-2 gap-3 border-b p-3 @xl:p-4 @3xl:grid-cols-4">
      <SearchBox
        className="col-span-full"
        placeholder="Buscar por produto, pedido ou email..."
        value={state.search}
        onSearch={(search) => onChange({ search })}
      />
      <Select
        label="Assunto"
        value={state.area ?? ''}
        onChange={(event) => onChange({ area: event.target.value as AuditArea })}
      >
        <option value="">Todos</option>
        {Object.entries(auditAreas).map(([area, label]) => (
          <option key={area} value={area}>
            {label}
          </option>
        ))}
      </Select>
      <Select
        label="Quem fez"
        value={state.actor ?? ''}
        onChange={(event) => onChange({ actor: event.target.value })}
      >
        <option value="">Todos</option>
        {actors.data?.items.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value={COMMAND_LINE}>Comando no servidor</option>
      </Select>
      <DayFilter label="De" value={state.from} onChange={(from) => onChange({ from })} />
      <DayFilter label="Até" value={state.to} onChange={(to) => onChange({ to })} />
    </div>
  );
}
