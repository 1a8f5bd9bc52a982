import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '#ui/field.tsx';
import { MOST_FAMILY_CHARACTERS } from '../../families/contracts.ts';

type Value = Pick<ComponentProps<typeof TextField>, 'value' | 'defaultValue' | 'onChange'>;

export function FamilyNameField(props: Value): ReactNode {
  return (
    <TextField
      label="Nome da família"
      name="name"
      required
      maxLength={MOST_FAMILY_CHARACTERS}
      hint="É o nome do cartão na loja, sem medida nem cor. Exemplo: Joelho 90° Soldável"
      {...props}
    />
  );
}
