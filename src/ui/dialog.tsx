import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { useModal } from './use-modal.ts';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  wide?: boolean;
  role?: 'alertdialog';
  /** Mounted only while open, so a form starts fresh each time. */
  children?: ReactNode;
}

/** A native modal: the browser traps focus, closes on Escape and gives focus back. */
export function Dialog({
  open,
  onClose,
  title,
  description,
  wide = false,
  role,
  children,
}: DialogProps): ReactNode {
  const dialog = useModal(open);
  const id = useId();

  return (
    <dialog
      ref={dialog}
      role={role}
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
      onClose={(event) => {
        // React bubbles `close`, so a dialog opened from this one would close both.
        if (open && event.target === event.currentTarget) onClose();
      }}
      className={clsx(
        'm-auto w-[calc(100%-2rem)] rounded-2xl bg-surface p-5 text-left text-base font-normal text-ink shadow-raised md:p-6',
        wide ? 'max-w-2xl' : 'max-w-md',
      )}
    >
      {open && (
        <>
          <h2 id={`${id}-title`} className="pr-10 text-xl font-bold text-heading">
            {title}
          </h2>
          {description && (
            <p id={`${id}-description`} className="mt-1 text-muted">
              {description}
            </p>
          )}
          <div className="mt-5">{children}</div>
          <Button
            variant="ghost"
            size="icon"
            aria-label="Fechar"
            className="absolute top-3 right-3"
            onClick={onClose}
          >
            <X aria-hidden />
          </Button>
        </>
      )}
    </dialog>
  );
}
