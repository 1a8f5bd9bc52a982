import type { ReactNode } from 'react';
import { formatKilos } from '#features/delivery/weight.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { unitLabel } from '#lib/units.ts';
import { TextField } from '#ui/field.tsx';
import type { WeightProposal } from '../propose-weight.ts';
import type { UnweighedProduct } from '../weight-contracts.ts';

const bases: Record<WeightProposal['basis'], string> = {
  name: 'pelo nome',
  unit: 'pela unidade',
  typical: 'estimativa',
};

interface WeightRowProps {
  product: UnweighedProduct;
  typed: string;
  error: string | undefined;
  onType: (typed: string) => void;
}

export function WeightRow({ product, typed, error, onType }: WeightRowProps): ReactNode {
  const { name, reference, unit, proposal } = product;
  return (
    <li className="grid grid-cols-[1fr_7rem] items-start gap-3 px-4 py-3">
      <div className="min-w-0 text-sm">
        <p className="font-semibold wrap-anywhere text-heading">{name}</p>
        <p className="text-muted">
          {reference} · por {unitLabel(unit)}
        </p>
        {proposal && (
          <button
            type="button"
            className="min-h-8 text-left link"
            onClick={() => onType(formatQuantity(proposal.weightKg))}
          >
            Usar {formatKilos(proposal.weightKg)} ({bases[proposal.basis]})
          </button>
        )}
      </div>
      <TextField
        label={`Peso de ${name}, em kg`}
        hideLabel
        inputMode="decimal"
        autoComplete="off"
        placeholder="kg"
        value={typed}
        error={error}
        onChange={({ target }) => onType(target.value)}
      />
    </li>
  );
}
