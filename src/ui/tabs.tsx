import { useEffect, useId, type KeyboardEvent, type ReactNode } from 'react';

interface TabsProps<Value extends string> {
  /** Names the set of tabs for screen readers. */
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
  /** The panel of the selected tab. */
  children: ReactNode;
}

/** Written by hand because Radix's tabs render `style` attributes, which the CSP refuses. */
export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  className,
  children,
}: TabsProps<Value>): ReactNode {
  const id = useId();

  // On a phone the row is wider than the screen, and a link may open any of its tabs.
  useEffect(() => {
    const tab = document.getElementById(`${id}-${value}`);
    const row = tab?.parentElement;
    if (!tab || !row) return;
    // Not `scrollIntoView`, which would move the page as well.
    row.scrollTo({ left: tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2 });
  }, [id, value]);

  function moveByKey(event: KeyboardEvent, index: number) {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.value);
    document.getElementById(`${id}-${tab.value}`)?.focus();
  }

  return (
    <div className={className}>
      <div
        role="tablist"
        aria-label={label}
        className="relative flex gap-1 overflow-x-auto rounded-xl bg-sunken p-1"
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${tab.value}`}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={`${id}-panel`}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => moveByKey(event, index)}
            className="flex min-h-10 flex-1 items-center justify-center gap-2 rounded-lg px-2.5 text-sm font-bold whitespace-nowrap text-muted -outline-offset-2 hover:text-heading aria-selected:bg-surface aria-selected:text-heading aria-selected:shadow-card"
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={`${id}-panel`} role="tabpanel" aria-labelledby={`${id}-${value}`} className="mt-5">
        {children}
      </div>
    </div>
  );
}
