import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, fileFrom } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { HeldList } from '../server/held-list.ts';
import { HeldFile } from './held-file.ts';
import { heldListApi } from './import-api.ts';

interface HeldListAlertProps {
  /** What the form holds now. */
  chosen: File | undefined;
  onChoose: (list: File | undefined) => void;
}

function Waiting({ held, chosen, onChoose }: HeldListAlertProps & { held: HeldList }): ReactNode {
  const param = { digest: held.digest };
  const isChosen = chosen instanceof HeldFile && chosen.digest === held.digest;
  const open = useAction({
    run: () => fileFrom(heldListApi[':digest'].$get({ param })),
    onDone: (content) => onChoose(new HeldFile(content, held)),
  });

  async function discard(): Promise<void> {
    await answerTo(heldListApi[':digest'].$delete({ param }));
    if (isChosen) onChoose(undefined);
  }

  return (
    <Alert variant="warning" title="Uma lista do ERP espera a sua conferência">
      <p className="wrap-anywhere">
        <b>{held.fileName}</b> chegou em {formatDateTime(held.heldAt)}, e nada mudou na loja.
      </p>
      <ul className="my-2 list-disc pl-5">
        {held.reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {!isChosen && (
          <Button busy={open.isPending} onClick={() => open.mutate()}>
            Ver a prévia
          </Button>
        )}
        <ActionDialog
          opener={{ label: 'Descartar', variant: 'outline' }}
          title="Descartar a lista do ERP?"
          description="Preços e estoque ficam como estão, até chegar a próxima lista."
          confirmLabel="Descartar lista"
          destructive
          success={{ title: 'Lista descartada' }}
          run={discard}
        />
      </div>
    </Alert>
  );
}

export function HeldListAlert(props: HeldListAlertProps): ReactNode {
  const held = useQuery({
    queryKey: ['import', 'held'],
    queryFn: () => answerTo(heldListApi.index.$get()),
  }).data?.held;
  // The key closes a dialog that was opened for a list which a newer one has since replaced.
  return held && <Waiting key={held.digest} held={held} {...props} />;
}
