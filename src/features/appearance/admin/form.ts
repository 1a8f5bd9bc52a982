import type { ComponentProps } from 'react';
import {
  settingDefinitions,
  type SettingKey,
  type Settings,
} from '#features/settings/definitions.ts';
import type { Draft } from '#ui/admin/use-draft.ts';
import type { TextField } from '#ui/field.tsx';
import type { PreviewFacts } from '../contracts.ts';

/** What each card of the screen is given. */
export interface AppearanceForm {
  draft: Draft<Settings>;
  facts: PreviewFacts;
  errors: Record<string, string | undefined>;
}

export function fieldOf(
  { draft, errors }: AppearanceForm,
  key: SettingKey,
): ComponentProps<typeof TextField> {
  return {
    label: settingDefinitions[key].label,
    autoComplete: 'off',
    value: draft.values[key],
    onChange: ({ target }) => draft.type(key, target.value),
    error: errors[key],
  };
}
