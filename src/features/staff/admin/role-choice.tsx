import type { ReactNode } from 'react';
import { roleLabels, type Role } from '#lib/permissions.ts';
import { roleDescriptions } from '../contracts.ts';

export type Access = Role | 'customer';

const labels: Record<Access, string> = { ...roleLabels, customer: 'Sem acesso ao painel' };

const descriptions: Record<Access, string> = {
  ...roleDescriptions,
  customer: 'Continua como cliente. As vendas que fez ficam no nome dessa pessoa.',
};

interface RoleChoiceProps {
  options: readonly Access[];
  initial: Access;
}

/** The form field `role`. */
export function RoleChoice({ options, initial }: RoleChoiceProps): ReactNode {
  return (
    <fieldset className="space-y-2">
      <legend className="mb-1 text-sm font-semibold">Acesso</legend>
      {options.map((access) => (
        <label
          key={access}
          className="grid grid-cols-[auto_1fr] items-center gap-x-3 rounded-lg border p-3 has-checked:border-brand has-checked:bg-brand-soft"
        >
          <input
            type="radio"
            name="role"
            value={access}
            defaultChecked={access === initial}
            className="size-5 accent-brand"
          />
          <b>{labels[access]}</b>
          <span className="col-start-2 text-sm text-muted">{descriptions[access]}</span>
        </label>
      ))}
    </fieldset>
  );
}
