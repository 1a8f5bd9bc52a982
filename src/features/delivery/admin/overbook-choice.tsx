import type { ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';
import { Checkbox } from '#ui/field.tsx';

interface OverbookChoiceProps {
  /** The server's words on a day that is full or closed. */
  warning: string | null | undefined;
  isChosen: boolean;
  onChange: (isChosen: boolean) => void;
}

export function OverbookChoice({ warning, isChosen, onChange }: OverbookChoiceProps): ReactNode {
  if (!warning) return null;
  return (
    <Alert variant="warning" title={warning}>
      <Checkbox
        label="Encaixar mesmo assim"
        checked={isChosen}
        onChange={({ target }) => onChange(target.checked)}
      />
    </Alert>
  );
}
