import type { ReactNode } from 'react';
import { messageOf } from '#lib/api.ts';
import { Alert } from '../alert.tsx';
import { ConflictAlert } from './conflict-alert.tsx';
import { conflictLinesIn } from './refusals.ts';

/** Why a form was not saved, if it was not. */
export function RefusalAlert({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  const lines = conflictLinesIn(error);
  if (lines) return <ConflictAlert current={lines} />;
  return <Alert variant="destructive">{messageOf(error)}</Alert>;
}
