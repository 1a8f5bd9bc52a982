import { useMutation } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { useState, type ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { importApi, persistently } from '#features/import/admin/import-api.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { BulkEdit, BulkTarget } from '../contracts.ts';
import type { bulkRoutes } from '../server/routes.ts';
import { EditFields } from './edit-fields.tsx';
import { BLANK_EDIT, parseEdit, type EditFormErrors } from './edit-form-values.ts';
import { EditPreview } from './edit-preview.tsx';

const bulkApi = hc<typeof bulkRoutes>('/api/import/bulk');

interface BulkDialogProps {
  target: BulkTarget;
  count: number;
  onApplied: (id: string) => void;
}

function Steps({ target, onApplied }: BulkDialogProps): ReactNode {
  const [values, setValues] = useState(BLANK_EDIT);
  const [errors, setErrors] = useState<EditFormErrors>({});
  const stage = useMutation({
    async mutationFn(change: BulkEdit) {
      const staged = await persistently(() => bulkApi.index.$post({ json: { target, change } }));
      const param = { id: staged.id };
      const preview = await persistently(() => importApi.runs[':id'].preview.$get({ param }));
      return { ...staged, preview };
    },
  });

  if (stage.data)
    return <EditPreview staged={stage.data} onBack={stage.reset} onApplied={onApplied} />;
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const parsed = parseEdit(values);
        setErrors(parsed.errors);
        if (parsed.edit) stage.mutate(parsed.edit);
      }}
    >
      <EditFields values={values} errors={errors} onChange={setValues} />
      <RefusalAlert error={stage.error} />
      <div className="flex justify-end max-sm:*:flex-auto">
        <Button type="submit" busy={stage.isPending}>
          Ver prévia
        </Button>
      </div>
    </form>
  );
}

/** Asks what to do to the selected products, shows what that would come to, and applies it. */
export function BulkDialog(props: BulkDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        Alterar em massa
      </Button>
      <Dialog
        wide
        open={open}
        onClose={() => setOpen(false)}
        title={`Alterar ${formatProductCount(props.count)}`}
        description="Nada muda antes de você conferir a prévia, e depois dá para desfazer."
      >
        <Steps {...props} />
      </Dialog>
    </>
  );
}
