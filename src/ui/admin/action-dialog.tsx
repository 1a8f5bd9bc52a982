import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { messageOf } from '#lib/api.ts';
import type { ButtonLook } from '../button-class.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { toast, type Toast } from '../toast.ts';
import { RefusalAlert } from './refusal-alert.tsx';
import { useAction } from './use-action.ts';
import { useSubmission, type Submission } from './use-submission.ts';

interface DialogAction {
  title: string;
  description?: ReactNode;
  confirmLabel: string;
  destructive?: boolean;
  /** The record that the fields show, which `run` gets as `seen`, as it was on opening. */
  editing?: object | undefined;
  /** Gets the value of each named field in the dialog. */
  run: (fields: Record<string, string | undefined>, submission: Submission) => Promise<unknown>;
  success?: Toast;
  /** The dialog's fields. */
  children?: ReactNode;
}

interface ActionDialogProps extends DialogAction {
  /** The button that opens the dialog. */
  opener: ButtonLook & { label: ReactNode };
}

const INTERRUPTED: Toast = {
  title: 'Nada foi registrado',
  description: 'A tela mudou antes de você confirmar. Confira como ficou.',
  variant: 'destructive',
};

function fieldsOf(form: HTMLFormElement): Record<string, string> {
  const texts = [...new FormData(form)].filter(
    (field): field is [string, string] => typeof field[1] === 'string',
  );
  return Object.fromEntries(texts);
}

/** A button that asks before it acts. A refusal shows inside the dialog, which keeps what was typed. */
export function ActionDialog({
  opener: { label, ...look },
  title,
  description,
  confirmLabel,
  destructive,
  editing,
  run,
  success,
  children,
}: ActionDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { send, restart } = useSubmission();
  const action = useAction({
    run: (fields: Record<string, string>) => send((submission) => run(fields, submission)),
    success,
    failure: null,
    onDone: close,
  });

  // When someone else acted first, the refreshed screen no longer has this button or its dialog.
  const explainVanishing = useEffectEvent(() => {
    if (!open) return;
    if (action.isError)
      toast({ title: 'Erro', description: messageOf(action.error), variant: 'destructive' });
    if (action.isIdle) toast(INTERRUPTED);
  });
  useEffect(() => () => explainVanishing(), []);

  return (
    <>
      <Button
        {...look}
        onClick={() => {
          action.reset();
          restart(editing);
          setOpen(true);
        }}
      >
        {label}
      </Button>
      <Dialog open={open} onClose={close} title={title} description={description}>
        <form
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            action.mutate(fieldsOf(event.currentTarget));
          }}
        >
          {children}
          <RefusalAlert error={action.error} />
          <div className="flex flex-wrap-reverse justify-end gap-3 max-sm:*:flex-auto">
            <Button variant="outline" onClick={close}>
              Voltar
            </Button>
            <Button
              type="submit"
              variant={destructive ? 'destructive' : 'primary'}
              busy={action.isPending}
            >
              {confirmLabel}
            </Button>
          </div>
        </form>
      </Dialog>
    </>
  );
}
