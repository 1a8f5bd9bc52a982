import type { ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import type { Removal } from '../removal.ts';

function wordingOf({ lines: [first, ...others] }: Removal): string {
  return others.length > 0 ? 'O carrinho foi esvaziado.' : `Removido: ${first?.name}`;
}

/** Stays in sight above the phone's bar, and has no timer: a slip may be noticed late. */
export function UndoBar({
  removal,
  onUndo,
}: {
  removal?: Removal | undefined;
  onUndo: () => void;
}): ReactNode {
  return (
    <div aria-live="polite" className="sticky bottom-20 z-20 md:bottom-4">
      {removal && (
        <div className="mt-3 flex items-center gap-3 rounded-xl bg-brand-deep py-2 pr-2 pl-4 text-sm text-white shadow-raised">
          <p className="line-clamp-2 min-w-0 flex-1">{wordingOf(removal)}</p>
          <Button variant="outline" size="sm" onClick={onUndo}>
            Desfazer
          </Button>
        </div>
      )}
    </div>
  );
}
