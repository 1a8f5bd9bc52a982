import type { ReactNode } from 'react';
import {
  isPublicSetting,
  settingDefinitions,
  settingKeys,
} from '#features/settings/definitions.ts';
import { Alert } from '#ui/alert.tsx';

const fillableKeys = settingKeys.filter(
  (key) => isPublicSetting(key) && settingDefinitions[key].group !== 'appearance',
);

export function WritingNotes(): ReactNode {
  return (
    <Alert title="Revise os textos iniciais">
      Eles são um ponto de partida: ajuste ao jeito da sua loja, e peça a um advogado que confira os
      termos e as políticas.
      <details className="mt-1">
        <summary className="py-1.5 font-bold text-heading">
          Campos que a loja preenche sozinha
        </summary>
        <p>Vêm das Configurações. Uma linha cujo campo está em branco não aparece na loja.</p>
        <ul className="mt-2 grid gap-x-6 gap-y-1 @2xl:grid-cols-2 @5xl:grid-cols-3">
          {fillableKeys.map((key) => (
            <li key={key}>
              <code className="font-bold select-all">{`{{${key}}}`}</code>{' '}
              {settingDefinitions[key].label}
            </li>
          ))}
        </ul>
      </details>
    </Alert>
  );
}
