import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  description: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  busy?: boolean;
  /** The caller closes the dialog once the work is done. */
  onConfirm: () => unknown;
  onClose: () => void;
}

export function ConfirmDialog({
  confirmLabel,
  cancelLabel = 'Cancelar',
  destructive = false,
  busy,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog role="alertdialog" {...dialog}>
      <div className="flex flex-wrap-reverse justify-end gap-3 max-sm:*:flex-auto">
        <Button variant="outline" onClick={dialog.onClose}>
          {cancelLabel}
        </Button>
        <Button
          variant={destructive ? 'destructive' : 'primary'}
          busy={busy}
          onClick={() => onConfirm()}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
