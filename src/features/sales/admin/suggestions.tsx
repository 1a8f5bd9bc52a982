/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A datalist cannot show a price, nor be styled. */
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';

export interface Suggestion {
  key: string;
  title: string;
  detail?: string;
  aside?: string;
  pick: () => void;
}

interface Suggesting {
  /** What Enter would pick. */
  active: Suggestion | undefined;
  /** For the field. */
  attributes: {
    role: 'combobox';
    'aria-expanded': boolean;
    'aria-controls': string;
    'aria-activedescendant': string | undefined;
  };
  moveByArrow: (event: KeyboardEvent) => void;
  list: ReactNode;
}

/**
 * A list under a field, walked with the arrows while the field keeps the focus.
 *
 * @param firstKey The one that is active before any arrow is pressed.
 */
export function useSuggestions(
  label: string,
  suggestions: readonly Suggestion[],
  firstKey?: string,
): Suggesting {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const shown = suggestions.map(({ key }) => key).join();
  const [moved, setMoved] = useState<{ key: string | undefined; among: string }>();
  const activeKey = moved?.among === shown ? moved.key : firstKey;
  const at = suggestions.findIndex(({ key }) => key === activeKey);
  useEffect(() => {
    if (shown) box.current?.children[Math.max(at, 0)]?.scrollIntoView({ block: 'nearest' });
  }, [shown, at]);

  function moveByArrow(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || suggestions.length === 0) return;
    event.preventDefault();
    const next = Math.max(at + step, -1) % suggestions.length;
    setMoved({ key: suggestions.at(next)?.key, among: shown });
  }

  const list = (
    <div
      ref={box}
      id={id}
      role="listbox"
      aria-label={label}
      hidden={suggestions.length === 0}
      className="mt-2 divide-y overflow-hidden rounded-lg border border-line-strong"
    >
      {suggestions.map(({ key, title, detail, aside, pick }, index) => (
        <button
          key={key}
          id={`${id}-${index}`}
          type="button"
          role="option"
          aria-selected={index === at}
          tabIndex={-1}
          // The field keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={pick}
          className="flex min-h-11 w-full scroll-mb-48 items-center justify-between gap-3 px-3 py-1.5 text-left text-sm hover:bg-page aria-selected:bg-brand-soft"
        >
          <span className="min-w-0 wrap-anywhere">
            <span className="block font-semibold">{title}</span>
            <span className="text-muted">{detail}</span>
          </span>
          <span className="font-bold whitespace-nowrap">{aside}</span>
        </button>
      ))}
    </div>
  );
  const attributes = {
    role: 'combobox',
    'aria-expanded': suggestions.length > 0,
    'aria-controls': id,
    'aria-activedescendant': at < 0 ? undefined : `${id}-${at}`,
  } as const;
  return { active: suggestions[at], attributes, moveByArrow, list };
}
