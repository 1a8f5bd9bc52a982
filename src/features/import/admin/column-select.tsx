import type { ReactNode } from 'react';
import { Select } from '#ui/field.tsx';
import { FIELD_LABELS, type Field } from '../reading/fields.ts';
import type { Column } from '../reading/price-list.ts';

export function columnTitle({ index, header }: Column): string {
  return header || `Coluna ${index + 1}`;
}

export function columnSample({ examples }: Column): string {
  return examples.join(' · ') || 'Coluna vazia';
}

interface ColumnSelectProps {
  field: Field;
  columns: readonly Column[];
  index: number | undefined;
  onChange: (column: Column | undefined) => void;
}

/** Which column a field is read from, with that column's first values to check it by. */
export function ColumnSelect({ field, columns, index, onChange }: ColumnSelectProps): ReactNode {
  const chosen = columns[index ?? -1];
  return (
    <Select
      label={FIELD_LABELS[field]}
      className="min-w-0"
      value={index ?? ''}
      hint={chosen && <span className="line-clamp-2">{columnSample(chosen)}</span>}
      onChange={({ target }) =>
        onChange(columns.find((column) => String(column.index) === target.value))
      }
    >
      <option value="" disabled={field === 'reference'}>
        {field === 'reference' ? 'Escolha a coluna' : 'Não importar'}
      </option>
      {columns.map((column) => (
        <option key={column.index} value={column.index}>
          {column.header
            ? `${column.index + 1}. ${column.header}`
            : `${columnTitle(column)}: ${column.examples[0] ?? 'vazia'}`}
        </option>
      ))}
    </Select>
  );
}
