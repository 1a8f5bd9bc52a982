import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatZipCode } from '#lib/address.ts';
import { messageOf } from '#lib/api.ts';
import { digitsOf } from '#lib/text.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { OptionsReply } from '../options-reply.ts';
import { fetchDeliveryOptions } from '../ui/fetch-options.ts';

function verdictOf({ delivery, place: locality, notes }: OptionsReply): string[] {
  const where = locality
    ? [locality.neighborhood, `${locality.city} - ${locality.state}`].filter(Boolean).join(', ')
    : 'A consulta de CEP não achou este endereço.';
  if (delivery.kind === 'zone') return [`Zona: ${delivery.zoneName}`, where, ...notes];
  return [
    delivery.kind === 'outside'
      ? 'Fora de todas as zonas'
      : 'Depende da cidade e do bairro que o cliente digitar',
    where,
  ];
}

export function ZipCodeTrial(): ReactNode {
  const [typed, setTyped] = useState('');
  const zipCode = digitsOf(typed);
  const { data, error, isLoading } = useQuery({
    queryKey: ['delivery', 'trial', zipCode],
    queryFn: () => fetchDeliveryOptions({ zipCode }),
    enabled: zipCode.length === 8,
  });
  return (
    <Card
      title="Testar um CEP"
      description="Se duas zonas cobrem um endereço, vale a mais específica: faixa de até mil CEPs, bairro, faixa de até um milhão, cidade e, por fim, faixas maiores."
    >
      <TextField
        label="CEP"
        inputMode="numeric"
        placeholder="00000-000"
        className="max-w-48"
        value={typed}
        onChange={({ target }) => setTyped(formatZipCode(target.value))}
      />
      <output className="block whitespace-pre-line not-empty:mt-3 first-line:font-bold">
        {isLoading && 'Consultando...'}
        {error ? messageOf(error) : data && verdictOf(data).join('\n')}
      </output>
    </Card>
  );
}
