import { useQuery } from '@tanstack/react-query';
import { ChevronDown, CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { Badge } from '#ui/badge.tsx';
import type { OpeningOption } from '../contracts.ts';
import { dashboardApi } from './dashboard-api.ts';

const offers: Record<OpeningOption, { title: string; explanation: string; to: string }> = {
  payOnDelivery: {
    title: 'Pagamento na entrega',
    explanation: 'No site, por zona ou na retirada, até o valor que você definir.',
    to: '/admin/delivery',
  },
  pix: {
    title: 'Chave Pix da loja',
    explanation: 'O que falta pagar aparece como QR code e copia e cola.',
    to: '/admin/settings?tab=pix',
  },
  guests: {
    title: 'Compra sem conta',
    explanation: 'O cliente informa só nome, WhatsApp e endereço.',
    to: '/admin/settings',
  },
  staff: {
    title: 'Funcionários no balcão',
    explanation: 'Cada um vende com a própria senha, sem ver custos nem faturamento.',
    to: '/admin/team',
  },
};

export function OpeningOptions(): ReactNode {
  const { data: isOn } = useQuery({
    queryKey: ['opening', 'options'],
    queryFn: () => answerTo(dashboardApi.opening.options.$get()),
  });
  return (
    <details name="opening" className="group -mx-2 mt-2 -mb-2 rounded-lg open:bg-page">
      <summary className="flex min-h-11 items-center gap-3 px-2 font-semibold">
        <CirclePlus aria-hidden className="size-5 shrink-0 text-line-strong" />
        <span className="flex-1">Se quiser, ative também</span>
        <ChevronDown aria-hidden className="size-4 shrink-0 group-open:rotate-180" />
      </summary>
      <ul className="space-y-2 pr-3 pb-3 pl-10">
        {(Object.keys(offers) as OpeningOption[]).map((option) => (
          <li key={option}>
            <Link to={offers[option].to} className="mr-2 link">
              {offers[option].title}
            </Link>
            {isOn?.[option] && <Badge variant="success">Ativado</Badge>}
            <p className="text-sm text-muted">{offers[option].explanation}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}
