import type { ReactNode } from 'react';

interface FilterChipsProps<Value> {
  /** Names the set for screen readers. */
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few, in a row that scrolls sideways on a phone. */
export function FilterChips<Value>({
  label,
  options,
  value,
  onChange,
}: FilterChipsProps<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className="flex min-w-0 gap-1 overflow-x-auto">
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="min-h-10 rounded-lg px-3 text-sm font-bold whitespace-nowrap text-muted -outline-offset-2 hover:bg-page aria-pressed:bg-brand-soft aria-pressed:text-heading"
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
