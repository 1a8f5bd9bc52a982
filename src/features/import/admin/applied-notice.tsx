import { Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { UNDO_DAYS } from '../retention.ts';
import { useHistory } from './use-history.ts';
import { titleOf, useUndoDialogs } from './use-undo-dialogs.tsx';

interface AppliedNoticeProps {
  id: string;
  children?: ReactNode;
}

/** What a tidying or a bulk change has just done, as the history has it, with its undo at hand. */
export function AppliedNotice({ id, children }: AppliedNoticeProps): ReactNode {
  const past = useHistory().data?.items.find((each) => each.id === id);
  const undoing = useUndoDialogs();
  // The button that was pressed may have been a long way down the page.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <>
      {past && !past.isUndone && (
        <Alert
          variant="success"
          className="mb-4"
          title={`${titleOf(past)}: ${counted(past.updated, 'produto alterado', 'produtos alterados')}`}
        >
          <div className="space-y-2">
            {children}
            {past.canUndo && (
              <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
                <Button variant="outline" size="sm" onClick={() => undoing.ask(past)}>
                  <Undo2 aria-hidden />
                  Desfazer
                </Button>
                <p>
                  Também dá para desfazer no histórico de{' '}
                  <Link to="/admin/import" className="link">
                    Importação
                  </Link>
                  , por {UNDO_DAYS} dias.
                </p>
              </div>
            )}
          </div>
        </Alert>
      )}
      {past?.isUndone && <Alert className="mb-4" title={`Desfeito: ${titleOf(past)}`} />}
      {undoing.dialogs}
    </>
  );
}
