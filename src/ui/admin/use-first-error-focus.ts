import { useEffect, useRef, type RefObject } from 'react';

/**
 * A ref for a form. Whenever `attempt` changes, its first refused field gets the focus: on a
 * phone that field is often screens away from the button.
 */
export function useFirstErrorFocus(attempt: unknown): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'center' });
  }, [attempt]);
  return form;
}
