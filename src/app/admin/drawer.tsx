import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useModal } from '#ui/use-modal.ts';

interface DrawerProps {
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Drawer({ open, onClose, children }: DrawerProps): ReactNode {
  const dialog = useModal(open);

  return (
    <dialog
      ref={dialog}
      aria-label="Menu"
      onClose={onClose}
      className="h-dvh max-h-none w-full max-w-none bg-transparent open:flex"
    >
      <div className="w-72 shrink-0 motion-safe:transition-[translate] starting:-translate-x-full">
        {children}
      </div>
      <button
        type="button"
        aria-label="Fechar menu"
        onClick={onClose}
        className="flex flex-1 items-start justify-end p-2 text-white"
      >
        <X aria-hidden className="size-10 rounded-full bg-brand p-2" />
      </button>
    </dialog>
  );
}
