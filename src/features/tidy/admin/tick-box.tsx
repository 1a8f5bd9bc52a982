import type { ReactNode } from 'react';

interface TickBoxProps {
  label: string;
  /** Null: some are ticked, and some are not. */
  isTicked: boolean | null;
  onChange: (isTicked: boolean) => void;
}

export function TickBox({ label, isTicked, onChange }: TickBoxProps): ReactNode {
  return (
    // The padding catches a near miss.
    <label className="-m-2.5 flex h-fit shrink-0 p-2.5">
      <input
        type="checkbox"
        aria-label={label}
        className="size-6 accent-brand"
        checked={isTicked === true}
        ref={(input) => {
          if (input) input.indeterminate = isTicked === null;
        }}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
