import { Search } from 'lucide-react';
import { useSyncExternalStore, type ReactNode, type SubmitEvent } from 'react';

const never = () => () => {};

/**
 * A plain GET form that works before it hydrates. The input is uncontrolled, so what was typed
 * while the code was on its way stays put.
 */
export function SearchBox({ term }: { term: string }): ReactNode {
  const isHydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );

  function ignoreBlank(event: SubmitEvent<HTMLFormElement>) {
    if (!event.currentTarget.checkValidity()) event.preventDefault();
  }

  return (
    <search className="block">
      <form action="/produtos" noValidate={isHydrated} onSubmit={ignoreBlank} className="relative">
        <input
          type="search"
          name="search"
          aria-label="Buscar produtos"
          placeholder="Buscar produtos..."
          defaultValue={term}
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="off"
          enterKeyHint="search"
          className="h-11 w-full rounded-lg bg-surface pr-14 pl-4 text-ink md:h-12"
        />
        <button
          aria-label="Buscar"
          className="absolute inset-y-0 right-0 grid w-12 place-items-center rounded-r-lg bg-yellow text-navy-deep hover:brightness-95"
        >
          <Search aria-hidden className="size-5" strokeWidth={2.5} />
        </button>
      </form>
    </search>
  );
}
