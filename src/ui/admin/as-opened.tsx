import { useState, type ReactNode } from 'react';

/**
 * A hidden field that keeps the value its dialog opened with. The screen behind refreshes by itself,
 * and the server has to know what the person saw.
 */
export function AsOpened({ name, value }: { name: string; value: string | number }): ReactNode {
  const [asOpened] = useState(value);
  return <input type="hidden" name={name} value={asOpened} />;
}
