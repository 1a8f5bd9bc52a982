import type { ReactNode } from 'react';

interface ChoicesProps<Value> {
  legend: string;
  name: string;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radios that look like buttons: one tap on a phone, one Tab stop and the arrows on a keyboard. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { legend, name, options, value, onChange } = props;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative grid min-h-10 flex-auto place-items-center rounded-lg border border-line-strong px-2.5 text-sm font-bold text-heading outline-offset-2 outline-brand-light has-checked:border-brand has-checked:bg-brand has-checked:text-white has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer scroll-my-24 opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
