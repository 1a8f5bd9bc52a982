import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

const PAUSE_MS = 300;

interface SearchBoxProps {
  /** Also names the box for screen readers. */
  placeholder: string;
  value: string | undefined;
  /** Called when the typing pauses. */
  onSearch: (search: string) => void;
  className?: string;
}

export function SearchBox({
  placeholder,
  value = '',
  onSearch,
  className,
}: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const [sent, setSent] = useState(value);
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    // Back, or a cleared filter, replaces the text; the echo of our own search must not.
    if (value !== sent) {
      setTyped(value);
      setSent(value);
    }
  }

  const search = useEffectEvent((text: string) => {
    if (text === sent) return;
    setSent(text);
    onSearch(text);
  });
  useEffect(() => {
    const timer = setTimeout(() => search(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className={clsx('relative', className)}>
      <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-5 text-muted" />
      <input
        type="search"
        aria-label={placeholder}
        placeholder={placeholder}
        maxLength={100}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        className="control pl-10 text-ellipsis"
      />
    </div>
  );
}
