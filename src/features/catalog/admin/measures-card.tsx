import type { ReactNode } from 'react';
import { formatKilos } from '#features/delivery/weight.ts';
import { formatMeasure } from '#lib/measure.ts';
import { defaultQuantityStep, isMeasured, unitLabel } from '#lib/units.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { proposeWeight } from '../propose-weight.ts';
import { useProductForm } from './use-product-form.ts';

export function MeasuresCard(): ReactNode {
  const { watch, field } = useProductForm();
  const unit = watch('unit');
  const proposal = !watch('weightKg') && proposeWeight({ name: watch('name'), unit });
  const inUnit = (name: Parameters<typeof field>[0], measure = unitLabel(unit)) => {
    const bound = field(name);
    return { ...bound, label: `${bound.label} (${measure})`, inputMode: 'decimal' } as const;
  };

  return (
    <Card title="Medidas de venda">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...inUnit('quantityStep')}
          hint={`Em branco: ${formatMeasure(defaultQuantityStep(unit), unit)}.`}
        />
        <TextField {...inUnit('minimumQuantity')} hint="Em branco: sem mínimo." />
        <TextField
          {...inUnit('coverageSqm', `m² por ${unitLabel(unit)}`)}
          hint="Para pisos e tintas: a página do produto ganha uma calculadora de área."
        />
        <TextField
          {...inUnit('packSize', isMeasured(unit) ? unitLabel(unit) : 'peças')}
          hint={
            isMeasured(unit)
              ? 'Quanto vem no saco, rolo ou barra, para a lista de materiais entender “10 sacos”. Em branco: o que o nome disser.'
              : 'Para caixas e pacotes: a lista de materiais converte peças em embalagens. Em branco: o que o nome disser.'
          }
        />
        <TextField
          {...inUnit('weightKg', `kg por ${unitLabel(unit)}`)}
          hint={
            proposal
              ? `Sugestão: ${formatKilos(proposal.weightKg)}. Em branco, não conta na carga do caminhão.`
              : 'Com a embalagem. Em branco, não conta na carga do caminhão.'
          }
        />
      </div>
    </Card>
  );
}
