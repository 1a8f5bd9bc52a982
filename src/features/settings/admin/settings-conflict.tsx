import type { ReactNode } from 'react';
import { fieldsIn } from '#lib/edits.ts';
import { ConflictAlert } from '#ui/admin/conflict-alert.tsx';
import { conflictIn } from '#ui/admin/refusals.ts';
import { pictureKeys } from '../appearance-definitions.ts';
import { settingDefinitions, type Settings } from '../definitions.ts';

export function SettingsConflict({ error }: { error: unknown }): ReactNode {
  const current = conflictIn<Settings>(error);
  if (!current) return null;
  const lines = fieldsIn(current).map((key) => ({
    label: settingDefinitions[key].label,
    text: current[key] && pictureKeys.includes(key) ? 'outra imagem' : (current[key] ?? ''),
  }));
  return <ConflictAlert current={lines} />;
}
