import { useState, type ChangeEvent, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { fieldsIn } from '#lib/edits.ts';
import { ConflictAlert } from '#ui/admin/conflict-alert.tsx';
import { conflictIn, fieldErrorsIn } from '#ui/admin/refusals.ts';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { useDraft } from '#ui/admin/use-draft.ts';
import { useFirstErrorFocus } from '#ui/admin/use-first-error-focus.ts';
import { Button } from '#ui/button.tsx';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import {
  pageTextFields,
  pageTextLabels,
  type AdminPage,
  type PageTexts,
} from '../admin-contracts.ts';
import { PagePreview } from './page-preview.tsx';
import { pagesApi } from './pages-api.ts';

interface PageEditorProps {
  page: AdminPage;
  onSaved: (page: AdminPage) => void;
  onCancel: () => void;
}

export function PageEditor({ page, onSaved, onCancel }: PageEditorProps): ReactNode {
  const draft = useDraft<PageTexts>(page);
  const [isDiscarding, setDiscarding] = useState(false);
  const save = useAction({
    run: () =>
      draft.send(pageTextFields, (json) =>
        answerTo(pagesApi[':id'].$patch({ param: { id: page.id }, json })),
      ),
    success: { title: 'Conteúdo atualizado com sucesso!' },
    failure: 'Erro ao atualizar conteúdo',
    onDone: onSaved,
  });
  const form = useFirstErrorFocus(save.error);
  const conflict = conflictIn<PageTexts>(save.error);
  const bind = (field: keyof PageTexts) => ({
    label: pageTextLabels[field],
    value: draft.values[field],
    error: fieldErrorsIn(save.error)[field],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      draft.type(field, event.target.value),
  });

  return (
    <form
      ref={form}
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <TextField {...bind('title')} />
      <TextArea {...bind('metaDescription')} rows={3} hint="O resumo que aparece no Google." />
      <div className="grid gap-4 @3xl:grid-cols-2">
        <TextArea
          {...bind('content')}
          rows={18}
          hint="## Título, **negrito**, *itálico*, - item de lista, [texto](https://endereço)"
        />
        <PagePreview title={draft.values.title} content={draft.values.content} />
      </div>
      {conflict && (
        <ConflictAlert
          current={fieldsIn(conflict).map((field) => ({
            label: pageTextLabels[field],
            text: conflict[field] ?? '',
          }))}
        />
      )}
      <div className="flex gap-3 *:max-sm:flex-1">
        <Button type="submit" busy={save.isPending}>
          Salvar
        </Button>
        <Button variant="outline" onClick={draft.isDirty ? () => setDiscarding(true) : onCancel}>
          Cancelar
        </Button>
      </div>
      <ConfirmDialog
        open={isDiscarding}
        title="Descartar as alterações?"
        description="O que você mudou nesta página será perdido."
        confirmLabel="Descartar"
        cancelLabel="Continuar editando"
        destructive
        onConfirm={onCancel}
        onClose={() => setDiscarding(false)}
      />
      <UnsavedChangesGuard when={draft.isDirty} />
    </form>
  );
}
