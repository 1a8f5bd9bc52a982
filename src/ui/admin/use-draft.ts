import { useState } from 'react';
import { editBetween, fieldsIn, pick, type Edit } from '#lib/edits.ts';
import { conflictIn } from './refusals.ts';

export interface Draft<Values> {
  /** What was typed, over what is stored. */
  values: Values;
  isDirty: boolean;
  /** A function is given the field's latest text. */
  type: (field: keyof Values, text: string | ((latest: string) => string)) => void;
  isTyped: (field: keyof Values) => boolean;
  /** Sends the edit of these fields. After a conflict, sending it again replaces the other edit. */
  send: <Result>(
    fields: readonly (keyof Values)[],
    save: (edit: Edit<Values>) => Promise<Result>,
  ) => Promise<Result>;
  forget: (fields: readonly (keyof Values)[]) => void;
}

/** Texts being edited. A field remembers what it showed when typing began; the rest stay fresh. */
export function useDraft<Values extends Record<keyof Values, string>>(
  stored: Values,
): Draft<Values> {
  const [{ changes, seen }, setDraft] = useState<Edit<Values>>({ changes: {}, seen: {} });
  const editOf = (fields: readonly (keyof Values)[]): Edit<Values> =>
    editBetween(seen, pick(changes, fields));

  return {
    values: { ...stored, ...changes },
    isDirty: fieldsIn(editBetween(seen, changes).changes).length > 0,
    isTyped: (field) => field in changes,
    type: (field, text) =>
      setDraft((draft) => ({
        changes: {
          ...draft.changes,
          [field]: typeof text === 'string' ? text : text(draft.changes[field] ?? stored[field]),
        },
        seen: { [field]: stored[field], ...draft.seen },
      })),
    send: (fields, save) =>
      save(editOf(fields)).catch((error: unknown) => {
        setDraft((draft) => ({ ...draft, seen: { ...draft.seen, ...conflictIn<Values>(error) } }));
        throw error;
      }),
    forget: (fields) =>
      setDraft((draft) => {
        const kept = fieldsIn(draft.changes).filter((field) => !fields.includes(field));
        return { changes: pick(draft.changes, kept), seen: pick(draft.seen, kept) };
      }),
  };
}
