import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import type { MatchedLine, PastedList } from '../contracts.ts';
import { fetchList } from './list-api.ts';

interface RewordFormProps {
  /** The line as it stands. */
  list: PastedList;
  onFound: (lines: MatchedLine[]) => void;
  onCancel: () => void;
}

export function RewordForm({ list, onFound, onCancel }: RewordFormProps): ReactNode {
  const [text, setText] = useState(list.text);
  const [error, setError] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setIsBusy(true);
    try {
      const { lines } = await fetchList({ ...list, text });
      if (lines.some(({ options }) => options.length > 0)) onFound(lines);
      else setError(lines[0]?.doubt ?? 'Escreva o que você procura.');
    } catch (failure) {
      setError(messageOf(failure));
    }
    setIsBusy(false);
  }

  return (
    <form className="space-y-2" onSubmit={(event) => void submit(event)}>
      <TextField
        label="Escreva de outro jeito"
        ref={field}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="search"
        maxLength={300}
        value={text}
        error={error}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="flex gap-2">
        <Button type="submit" size="sm" busy={isBusy}>
          Buscar
        </Button>
        <Button variant="ghost" size="sm" onClick={onCancel}>
          Cancelar
        </Button>
      </div>
    </form>
  );
}
