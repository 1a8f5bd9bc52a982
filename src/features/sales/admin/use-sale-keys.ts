import { useEffect, useEffectEvent } from 'react';
import { focusField } from './focus-field.ts';

const TAKES_TEXT = 'input:not([type=radio], [type=checkbox]), textarea, select';

/** The screen's shortcuts. A code scanned while no field has the focus goes to the items' field. */
export function useSaleKeys(finish: () => void): void {
  const onKey = useEffectEvent(({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (!(target instanceof Element) || target.closest('dialog')) return;
    if (ctrlKey || metaKey || altKey) {
      if (key === 'Enter' && !altKey) finish();
      return;
    }
    const isStray = /^[\p{L}\d]$/u.test(key) && !target.matches(TAKES_TEXT);
    if (key === 'F2' || isStray) focusField('items');
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
