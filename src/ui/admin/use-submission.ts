import { useState } from 'react';
import { randomKey } from '#lib/random-key.ts';
import { conflictIn } from './refusals.ts';

/** What makes a form safe to send twice, or from an old tab. */
export interface Submission {
  /** For a creation: pass `keyed(key)` to the call. */
  key: string;
  /** For an edit: send it beside the fields. */
  seen: object | undefined;
}

interface Submitter {
  /** After a conflict, sending again replaces the other edit. */
  send: <Result>(save: (submission: Submission) => Promise<Result>) => Promise<Result>;
  /** The form starts over, showing this record or none. */
  restart: (shown?: object) => void;
}

/** @param shown The record that the form opens with. Later values are ignored, as the form ignores them. */
export function useSubmission(shown?: object): Submitter {
  const [submission, setSubmission] = useState(() => ({ key: randomKey(), seen: shown }));
  return {
    send: (save) =>
      save(submission).catch((error: unknown) => {
        const current = conflictIn<object>(error);
        if (current) setSubmission({ ...submission, seen: { ...submission.seen, ...current } });
        throw error;
      }),
    restart: (seen) => setSubmission({ key: randomKey(), seen }),
  };
}
