/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a native option can hold no photo or price */
import { Search } from 'lucide-react';
import {
  useCallback,
  useId,
  useState,
  useSyncExternalStore,
  type KeyboardEvent,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { optionsOf, summaryOf } from './suggestion-options.tsx';
import { useSuggestions } from './use-suggestions.ts';

const never = () => () => {};
const arrowSteps: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const keepInView = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

function ignoreBlank(event: SubmitEvent<HTMLFormElement>): void {
  if (!event.currentTarget.checkValidity()) event.preventDefault();
}

/**
 * A plain GET form that works before it hydrates, and a combobox after. The input is uncontrolled,
 * so what was typed while the code was on its way stays put.
 */
export function SearchBox({ term }: { term: string }): ReactNode {
  const isHydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const listId = useId();
  /** Empty while the list is closed. */
  const [text, setText] = useState('');
  const [activeHref, setActiveHref] = useState<string>();
  const suggestions = useSuggestions(text);
  const options = suggestions ? optionsOf(suggestions, text) : [];
  const summary = suggestions && summaryOf(suggestions);
  const active = options.findIndex(({ href }) => href === activeHref);

  const catchUp = useCallback((input: HTMLInputElement | null) => {
    if (input === document.activeElement && input?.value !== input?.defaultValue) {
      setText(input?.value ?? '');
    }
  }, []);

  function suggestFor(next: string) {
    setText(next);
    setActiveHref(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const step = arrowSteps[event.key];
    const chosen = options[active];
    // The stops are the options and the field itself.
    const stops = options.length + 1;
    if (step && !suggestions) suggestFor(event.currentTarget.value);
    else if (step) setActiveHref(options[((active + 1 + step + stops) % stops) - 1]?.href);
    else if (event.key === 'Escape' && text) suggestFor('');
    else if (event.key === 'Enter' && chosen) location.assign(chosen.href);
    else return;
    event.preventDefault();
  }

  return (
    <search className="block">
      <form action="/produtos" noValidate={isHydrated} onSubmit={ignoreBlank} className="relative">
        <input
          ref={catchUp}
          type="search"
          name="search"
          role="combobox"
          aria-label="Buscar produtos"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={listId}
          aria-activedescendant={active >= 0 ? `${listId}-${active}` : undefined}
          placeholder="Buscar produtos..."
          defaultValue={term}
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="off"
          enterKeyHint="search"
          onInput={({ currentTarget }) => suggestFor(currentTarget.value)}
          onBlur={() => suggestFor('')}
          onKeyDown={onKeyDown}
          className="h-11 w-full rounded-lg bg-surface pr-14 pl-4 text-ink md:h-12"
        />
        <button
          aria-label="Buscar"
          className="absolute inset-y-0 right-0 grid w-12 place-items-center rounded-r-lg bg-highlight text-brand-deep hover:brightness-95"
        >
          <Search aria-hidden className="size-5" strokeWidth={2.5} />
        </button>
        <span aria-live="polite" className="sr-only">
          {suggestions && (summary ?? `${options.length} sugestões`)}
        </span>
        <div
          hidden={!suggestions}
          className="absolute inset-x-0 top-full z-50 mt-1.5 overflow-hidden rounded-lg border bg-surface text-sm text-ink shadow-raised"
        >
          {summary && <p className="px-3 py-2.5 text-muted">{summary}</p>}
          <div
            id={listId}
            role="listbox"
            aria-label="Sugestões"
            hidden={options.length === 0}
            tabIndex={-1}
            // The focus stays in the field, or the list would close before the click lands.
            onMouseDown={(event) => event.preventDefault()}
            className="max-h-[65dvh] divide-y overflow-y-auto"
          >
            {options.map(({ href, content }, index) => (
              <a
                key={href}
                ref={index === active ? keepInView : undefined}
                id={`${listId}-${index}`}
                href={href}
                role="option"
                aria-selected={index === active}
                tabIndex={-1}
                className="flex min-h-11 items-center gap-3 px-3 py-1.5 hover:bg-page aria-selected:bg-brand-soft aria-selected:outline-2 aria-selected:-outline-offset-2 aria-selected:outline-brand-light"
              >
                {content}
              </a>
            ))}
          </div>
        </div>
      </form>
    </search>
  );
}
